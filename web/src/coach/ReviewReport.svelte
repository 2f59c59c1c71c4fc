<!-- @component How the chances swung, and the worst slips. Choosing a slip shows the better move on the board. -->
<script lang="ts">
  import type { Review } from '../api/wire';
  import SeatMark from '../stage/SeatMark.svelte';
  import { seatName } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import { moveName } from '../stage/wording';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import ChancesGraph from './ChancesGraph.svelte';
  import { percent, reasonText } from './wording';

  const { stage, review, close }: { stage: Stage; review: Review; close: () => void } = $props();
  const shown = $derived(review.slips.find(({ ply }) => ply === stage.scene.ply));
  /** The slips of this device's seats come first. */
  const slips = $derived.by(() => {
    const rank = (seat: number): number => (stage.sitting.seats.includes(seat) ? 0 : 1);
    return [...review.slips].sort((a, b) => rank(a.seat) - rank(b.seat));
  });

  $effect(() => stage.suggest(shown?.better.move));
</script>

<section class="card" aria-label={t('coach-review')}>
  <button class="button quiet" aria-label={t('coach-hide')} onclick={close}><Icon name="close" /></button>
  <ChancesGraph {stage} {review} />
  <h2>{t('coach-slips')}</h2>
  {#if slips.length === 0}<p class="soft">{t('coach-slips.none')}</p>{/if}
  <ol>
    {#each slips as slip (slip.ply)}
      <li>
        <button aria-current={slip === shown} onclick={() => stage.playback.goTo(slip.ply)}>
          <SeatMark {stage} seat={slip.seat} />
          <span>
            <span class="unseen">{seatName(stage, slip.seat)}.</span>
            <b>{t('coach-slips.played', { ply: slip.ply + 1, move: moveName(slip.played) })}</b>
          </span>
          <span>{t('coach-slips.fall', { from: percent(slip.offered), to: percent(slip.left) })}</span>
          <span class="better">
            {t('coach-slips.better', { move: moveName(slip.better.move) })}
            {reasonText(slip.better.why)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.6em 0.7em 0.4em;
    font-size: 0.9375em;
  }

  h2 {
    font-size: 1.05em;
  }

  .quiet {
    position: absolute;
    top: 0;
    right: 0;
    min-height: 36px;
  }

  ol {
    max-height: max(5.5em, 19dvh);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0 0.5em;
    width: 100%;
    padding: 0.3em;
    border: 0;
    border-radius: 8px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  li button:is(:hover, [aria-current='true']) {
    background: var(--sunken);
  }

  .better {
    grid-column: 2 / 4;
    color: var(--ink-soft);
  }

  /* A strip as high as what it replaces, with the slips side by side. */
  @media (orientation: portrait) and (max-height: 800px) {
    section {
      --graph: 30px;
      gap: 2px;
      padding: 2px 6px;
      font-size: 0.75rem;
      line-height: 1.15;
    }

    h2 {
      display: none;
    }

    .quiet {
      min-height: 28px;
      padding: 0;
    }

    section > :global(.graph) {
      margin-right: 32px;
    }

    ol {
      display: flex;
      overflow-x: auto;
    }

    li {
      flex: 0 0 88%;
    }
  }
</style>
