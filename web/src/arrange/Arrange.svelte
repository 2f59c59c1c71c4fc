<script lang="ts">
  import { backend, explain } from '../api';
  import { loadCatalogue } from '../api/catalogue';
  import type { Deal, Preview } from '../api/wire';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { go } from '../navigation/router.svelte';
  import { pack } from '../rules/link';
  import { titleOf } from '../rules/names';
  import { randomSeed, readPlan } from '../start/plan';
  import { fitPlan, rulesOf, startGame } from '../start/start';
  import { Resource } from '../ui/resource.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { drafts } from './drafts';
  import Editor from './Editor.svelte';

  const { id, query }: ScreenProps = $props();

  const shuffle = async (): Promise<Preview> =>
    backend.job('preview', { order: { ...(await rulesOf(readPlan(id, query))), seed: randomSeed() } });
  const loaded = new Resource(() => () => Promise.all([shuffle(), loadCatalogue()]));
  const action = new AsyncAction();
  let earlier = $state.raw<Deal[]>([]);

  const sample = $derived(loaded.value?.[0]);
  const plan = $derived(sample && fitPlan({ ...readPlan(id, query), dealing: 'arranged' }, sample.outline));
  // A house ruleset may have changed its stocks since the draft was made.
  const deal = $derived(
    sample && (drafts.value[id]?.stocks.length === sample.deal.stocks.length ? drafts.value[id] : sample.deal),
  );
  const judged = new Resource(() => {
    const chosen = plan;
    const arranged = deal;
    return async () =>
      chosen && backend.job('preview', { order: { ...(await rulesOf(chosen)), seats: chosen.seats, deal: arranged } });
  }, 300);

  async function analyse(): Promise<void> {
    if (plan)
      go(
        href('analysis', '', {
          record: await pack(JSON.stringify({ ...(await rulesOf(plan)), players: plan.seats.length, deal, moves: [] })),
        }),
      );
  }

  function change(next: Deal | undefined, before = deal ? [...earlier, deal] : earlier): void {
    earlier = before;
    drafts.update((all) => ({ ...all, [id]: next }));
  }
</script>

{#if loaded.problem}
  <DeadEnd title={t('screen-arrange')} text={explain(loaded.problem)} retry={loaded.retry} />
{:else if loaded.value && sample && plan && deal}
  <div class="screen">
    <div>
      <h1>{titleOf(sample.outline)}</h1>
      <p class="soft">{t('arrange-about')}</p>
    </div>
    <Editor {deal} outline={sample.outline} kit={loaded.value[1].tiles} onchange={change}>
      <div class="row whole">
        <button
          class="button"
          disabled={earlier.length === 0}
          onclick={() => change(earlier.at(-1), earlier.slice(0, -1))}
        >
          <Icon name="undo" />{t('arrange-undo')}
        </button>
        <button class="button" onclick={() => change({ board: {}, stocks: deal.stocks.map(() => []) })}>
          {t('arrange-clear')}
        </button>
        <button class="button" onclick={() => action.run(async () => change((await shuffle()).deal))}>
          {t('arrange-shuffle')}
        </button>
        <button class="button" onclick={() => action.run(analyse)}><Icon name="chart" />{t('screen-analysis')}</button>
      </div>
      <p class="soft" aria-live="polite">{judged.value?.view.result ? t('arrange-over') : ''}</p>
      <Trouble problem={action.problem ?? judged.problem} retry={judged.retry} />
      <button class="button primary large" onclick={() => action.run(() => startGame(plan, { deal }))}>
        {t('arrange-start')}
      </button>
    </Editor>
  </div>
{/if}

<style>
  .screen {
    gap: clamp(8px, 2vh, 20px);
    padding-block: clamp(8px, 1.5vw, 20px) 24px;
  }

  h1 {
    font-size: clamp(1.2rem, 3vw, 1.75rem);
    overflow-wrap: anywhere;
  }

  .whole {
    gap: 4px;
    font-size: 0.875rem;
  }

  .whole button {
    flex: auto;
    padding-inline: 8px;
  }
</style>
