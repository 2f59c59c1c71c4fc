<!-- @component The computer's three best moves, with chances and lines, deepening as it thinks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { backend } from '../api';
  import type { Move, Variation } from '../api/wire';
  import { percent } from '../coach/wording';
  import type { Stage } from '../stage/stage.svelte';
  import { moveName } from '../stage/wording';
  import { pause } from '../ui/motion';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const { stage, record, follow }: { stage: Stage; record: string; follow: (move: Move) => void } = $props();
  /** The nodes of each round of thinking. */
  const ROUNDS = [20_000, 200_000, 1_500_000, 6_000_000];
  /** Someone who is stepping through a game starts no search. */
  const REST = 200;
  let best = $state.raw<Variation[]>([]);
  let rounds = $state(0);
  let problem = $state.raw<unknown>();
  let tries = $state(0);
  const position = $derived(stage.view.moves.join());

  async function think(signal: AbortSignal): Promise<void> {
    const { moves, ply } = stage.view;
    [best, rounds, problem] = [[], 0, undefined];
    for (const nodes of ROUNDS) {
      await pause(REST);
      signal.throwIfAborted();
      const found = await backend.job('analysis', { record, moves, nodes }, { signal });
      signal.throwIfAborted();
      [best, rounds] = [found, found.every(({ wins_in }) => wins_in) ? ROUNDS.length : rounds + 1];
      stage.suggest(found[0]?.line[0], ply);
      if (rounds === ROUNDS.length) return;
    }
  }

  $effect(() => {
    void [position, tries];
    const thinking = new AbortController();
    untrack(() => think(thinking.signal)).catch((error: unknown) => thinking.signal.aborted || (problem = error));
    return () => thinking.abort();
  });
</script>

<section class="card" aria-label={t('analysis-best')} aria-busy={rounds < ROUNDS.length && !problem}>
  <progress value={rounds} max={ROUNDS.length} aria-label={t('analysis-best.depth')}></progress>
  {#each best as { line: [first = 'pass', ...rest], chance, wins_in } (first)}
    <button class="button quiet" onclick={() => follow(first)}>
      <b class={{ proved: wins_in }}>
        {wins_in ? t('analysis-wins', { turns: wins_in }) : t('coach-percent', { percent: percent(chance) })}
      </b>
      <span><b>{moveName(first)}</b> <span class="soft">{rest.map(moveName).join(' ')}</span></span>
    </button>
  {/each}
  <Trouble {problem} retry={() => tries++} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-height: 108px;
    padding: 0;
    overflow: hidden;
  }

  progress {
    width: 100%;
    height: 4px;
  }

  .button {
    justify-content: start;
    min-height: 34px;
    padding: 0 10px;
    font-weight: 400;
    white-space: nowrap;
  }

  .button > b {
    flex: none;
    min-width: 2.8em;
    text-align: start;
  }

  .button > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .proved {
    color: var(--accent);
  }
</style>
