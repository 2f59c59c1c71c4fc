<!-- @component The file itself. A copy of its lines lies under the field, to number them and to mark a mistake. -->
<script lang="ts">
  import { wordWhy, type Why } from '../api/problem';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { fixed, split } from './fix';

  const { bench }: { bench: Bench } = $props();
  const id = $props.id();
  const mistake = $derived(bench.mistake);
  const fix = $derived(mistake && !bench.isBusy ? fixed(bench.text, mistake) : undefined);
  let field: HTMLTextAreaElement;

  function mend(text: string): void {
    bench.type(text);
    field.focus({ preventScroll: true });
  }
</script>

<div class={['verdict', 'row', { wrong: mistake }]}>
  <p {id} role="status">
    {mistake
      ? t('mistake', { line: mistake.line, variant: mistake.variant ?? 'none', cause: wordWhy(mistake as Why) ?? '' })
      : t('workshop-text.sound')}
  </p>
  {#if fix}<button class="button" onclick={() => mend(fix)}>{t('workshop-text.fix')}</button>{/if}
</div>
<div class="sheet">
  <div class="lines" aria-hidden="true">
    {#each bench.text.split('\n', 3000) as line, index (index)}
      {#if index + 1 === mistake?.line}
        {const [before, fault, after] = $derived(split(line, mistake))}
        <div class="faulty">{before}<mark>{fault}</mark>{after}</div>
      {:else}
        <div>{line}</div>
      {/if}
    {/each}
  </div>
  <textarea
    bind:this={field}
    aria-label={t('workshop-text')}
    aria-describedby={id}
    aria-invalid={mistake !== null}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    value={bench.text}
    oninput={() => bench.type(field.value)}></textarea>
</div>

<style>
  .verdict {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: 52px;
    padding: 5px 10px;
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .verdict button {
    flex: none;
  }

  .wrong {
    border-color: var(--danger);
    background: var(--card);
    color: var(--danger);
  }

  .sheet {
    position: relative;
    border-radius: 10px;
    background: var(--card);
    font:
      0.875rem/1.5 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  .lines,
  textarea {
    min-height: 12em;
    padding: 8px 8px 8px 2.8em;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .lines {
    padding-bottom: 3em;
    color: transparent;
    counter-reset: line;
  }

  .lines div {
    min-height: 1.5em;
  }

  .lines div::before {
    position: absolute;
    left: 0;
    width: 2.2em;
    color: var(--ink-soft);
    text-align: right;
    counter-increment: line;
    content: counter(line);
  }

  .lines .faulty::before {
    color: var(--danger);
    font-weight: 700;
  }

  .faulty {
    background: light-dark(#b81d241a, #ff9a8f1a);
  }

  mark {
    background: none;
    color: inherit;
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-color: var(--danger);
    text-decoration-skip-ink: none;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: none;
    resize: none;
  }

  /* A phone zooms in on a field with smaller type. */
  @media (pointer: coarse) {
    .sheet {
      font-size: 1rem;
    }
  }
</style>
