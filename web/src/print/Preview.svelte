<!-- @component One page of the kit at a time, drawn from the same layout as the PDF. -->
<script lang="ts">
  import { backend } from '../api';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  interface Props {
    options: object;
    /** The page to show, from 1. */
    page: number;
    /** Why these options make no kit, if they do not. */
    problem: unknown;
    /** Changing it asks again. */
    attempt: number;
  }

  interface Drawn {
    titles: string[];
    page: number;
    width: number;
    height: number;
    svg: string;
  }

  /** Long enough not to ask for every digit that is typed. */
  const PAUSE = 200;

  let { options, page = $bindable(), problem = $bindable(), attempt }: Props = $props();
  let drawn = $state.raw<Drawn>();
  let isBusy = $state(true);
  const wanted = $derived(Math.min(page, drawn?.titles.length ?? page));
  const picture = $derived(drawn && `data:image/svg+xml,${encodeURIComponent(drawn.svg)}`);
  let lastOptions: object | undefined;

  $effect(() => {
    void attempt;
    const request = { ...options, format: 'preview', page };
    const stop = new AbortController();
    const timer = setTimeout(() => void draw(request, stop.signal), (lastOptions ?? options) === options ? 0 : PAUSE);
    lastOptions = options;
    isBusy = true;
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  });

  async function draw(request: object, signal: AbortSignal): Promise<void> {
    try {
      const text = await (await backend.kit(request, signal)).text();
      if (signal.aborted) return;
      [drawn, problem] = [JSON.parse(text) as Drawn, undefined];
    } catch (error) {
      if (signal.aborted) return;
      problem = error;
    }
    isBusy = false;
  }
</script>

<section class="stack" aria-label={t('kit-preview')} aria-busy={isBusy}>
  <div class={['desk', { stale: problem }]}>
    {#if drawn}
      <img
        src={picture}
        width={Math.round(drawn.width * 4)}
        height={Math.round(drawn.height * 4)}
        alt={t('kit-page', { page: drawn.page, pages: drawn.titles.length, title: drawn.titles[drawn.page - 1] ?? '' })}
      />
    {:else if !problem}
      <p class="soft">{t('kit-drawing')}</p>
    {/if}
  </div>
  <div class="pager">
    <button
      data-repeat
      class="button"
      aria-label={t('kit-previous')}
      disabled={!drawn || wanted <= 1}
      onclick={() => (page = wanted - 1)}
    >
      <Icon name="back" />
    </button>
    <select aria-label={t('kit-go-to')} value={wanted} onchange={(event) => (page = Number(event.currentTarget.value))}>
      {#each drawn?.titles ?? [] as title, index (index)}
        <option value={index + 1}>{index + 1}/{drawn?.titles.length} · {title}</option>
      {/each}
    </select>
    <button
      data-repeat
      class="button"
      aria-label={t('kit-next')}
      disabled={wanted >= (drawn?.titles.length ?? 0)}
      onclick={() => (page = wanted + 1)}
    >
      <Icon name="forward" />
    </button>
  </div>
</section>

<style>
  /* Its height does not depend on the page shown, so the form does not jump. */
  .desk {
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--desk-height);
    padding: 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  img {
    width: auto;
    max-width: 100%;
    height: auto;
    max-height: 100%;
    background: #fff;
    box-shadow: var(--shadow);
  }

  .stale img {
    opacity: 0.35;
  }

  .pager {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
