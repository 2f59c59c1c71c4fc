<!-- @component How the game ended and why, everyone's place and score, and the ways to play again. -->
<script lang="ts">
  import { explain } from '../api';
  import { partsOf } from '../api/moves';
  import { isFinished } from '../api/sitters';
  import Tile from '../board/Tile.svelte';
  import { planName } from '../stage/match';
  import SeatMark from '../stage/SeatMark.svelte';
  import SeatName from '../stage/SeatName.svelte';
  import { scoreName, seatName, soleSeat } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import { isHappy, verdictOf } from '../stage/verdict';
  import { listed, t } from '../words/words.svelte';
  import Counters from './Counters.svelte';
  import NextDeal from './NextDeal.svelte';
  import NextSteps from './NextSteps.svelte';

  const { stage, wide }: { stage: Stage; wide: boolean } = $props();
  const { view, outline, sitting } = $derived(stage);
  const { match } = $derived(view);
  const places = $derived(
    view.uncounted !== 'cancelled' && view.result && 'places' in view.result ? view.result.places : [],
  );
  const ranking = $derived(
    places.map((place, index) => ({ place, seat: index + 1 })).sort((a, b) => a.place - b.place),
  );
  const winners = $derived(ranking.filter(({ place }) => place === 1).map(({ seat }) => seat));
  const score = $derived(scoreName(outline));
  const verdict = $derived(verdictOf(view, soleSeat(stage)));
  const isWin = $derived(isHappy(verdict));
  const puttingOut = $derived.by(() => {
    if (!view.last?.out || view.cause === 'resigned' || view.cause === 'agreed') return '';
    const { seat, move } = view.last;
    const cell = partsOf(move).to;
    const goal = outline.sides[seat - 1]?.goal ?? [];
    const isAway = cell && goal.length > 0 && !goal.includes(cell);
    return t(isAway ? 'play-put-out' : 'play-put-out.other', { name: seatName(stage, seat), cell: cell ?? '' });
  });
  const matchNews = $derived.by(() => {
    if (!match || view.cause === 'resigned' || view.cause === 'out-of-time' || view.uncounted === 'cancelled')
      return '';
    if (!match.over) return match.total_reached ? t('match-equal-leads') : '';
    const isShort = typeof match.plan === 'object' && 'total' in match.plan && !match.total_reached;
    return isShort ? t('match-over.limit') : t('match-over', { match: planName(match.plan) });
  });
  const mayPlayAgain = $derived(view.local || !view.rematch || stage.nextTable?.uncounted === 'cancelled');
</script>

<section class={['card', { wide, isWin }]} aria-labelledby="result">
  <div role="alert">
    <h2 id="result">
      {t(`play-result.${verdict}`, {
        names: listed(winners.map((seat) => seatName(stage, seat))),
        count: winners.length,
        place: t('play-place', { place: places[(soleSeat(stage) ?? 1) - 1] ?? 1 }),
      })}
    </h2>
    {#if puttingOut}<p>{puttingOut}</p>{/if}
    {#each stage.reason.sentences as sentence (sentence)}
      <p>{match?.over && matchNews ? t('match-over.last-deal', { reason: sentence }) : sentence}</p>
    {/each}
    {#if matchNews}<p>{matchNews}</p>{/if}
  </div>
  {#if ranking.length > 0}
    {#if score && outline.score && (!match || (!match.over && view.cause === 'all-passed'))}<p class="counted">
        {t(`play-counted.${outline.score.best}`, { score })}
      </p>{/if}
    <ol class={{ many: ranking.length > (wide ? 4 : 1) && !outline.secret_hands && !match && !view.counters }}>
      {#each ranking as { place, seat } (seat)}
        <li>
          <span class="place">{t('play-place', { place })}</span>
          <SeatMark {stage} {seat} /><span class="name"><SeatName {stage} {seat} /></span>
          <Counters scene={view} {seat} />
          {#if outline.secret_hands}
            <span class="left" role="group" aria-label={t('play-hand-of', { name: seatName(stage, seat) })}>
              {#each view.hands[seat - 1] ?? [] as tile (tile)}<span><Tile {tile} /></span>{/each}
            </span>
          {/if}
          {#if match}
            {const gain = $derived(match.rows[match.deal - 1]?.[seat - 1])}
            {#if gain}<span class="counted">+{gain}</span>{/if}
            <b title={t('match-sheet.total')}>{match.totals[seat - 1]}</b>
          {:else}
            <b>{view.standings[seat - 1]?.score}</b>
          {/if}
        </li>
      {/each}
    </ol>
  {:else if match}
    <p class="counted">{t('match-sheet.total')}: {match.totals[0]}</p>
  {:else if outline.patience}
    <p class="counted">
      {t('play-moves-made', { count: view.ply })}{#if score}&nbsp;· {score}: {view.standings[0]?.score}{/if}
    </p>
  {/if}
  {#if stage.trouble}<p class="problem" role="alert">{explain(stage.trouble.error)}</p>{/if}
  {#if match && !match.over}
    {#if sitting.seats.length > 0}<NextDeal {stage} {match} />{/if}
  {:else if mayPlayAgain && sitting.seats.length > 0 && verdict !== 'cancelled'}
    <div class="again">
      <button class="button primary" disabled={stage.isLeaving} onclick={() => stage.playAgain({})}>
        {t(outline.patience ? 'play-new-deal' : 'play-rematch')}
      </button>
      {#if !match}<button
          class="button"
          disabled={stage.isLeaving}
          onclick={() => stage.playAgain({ same_deal: true })}
        >
          {t('play-same-deal')}
        </button>{/if}
    </div>
  {/if}
  {#if isFinished(view) && verdict !== 'cancelled'}<NextSteps {stage} {isWin} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding: 0.6em 0.85em 0.75em;
    border: 2px solid var(--line-strong);
    animation: rise 0.3s ease-out;
  }

  .wide {
    font-size: 0.9375rem;
  }

  .isWin {
    border-color: var(--accent);
  }

  h2 {
    font-size: 1.5em;
    overflow-wrap: anywhere;
  }

  .counted,
  .place {
    color: var(--ink-soft);
    font-size: max(12px, 0.9em);
  }

  ol {
    display: grid;
    gap: 0.2em 1.5em;
  }

  .many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }

  .place {
    min-width: 1.9em;
  }

  .name {
    position: relative;
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .left {
    display: flex;
    gap: 1px;
    max-width: 45%;
  }

  .left span {
    flex: 0 1 24px;
    width: 24px;
    min-width: 0;
  }

  li b {
    min-width: 1.6em;
    text-align: end;
  }

  .again {
    display: flex;
    gap: 6px;
    margin-top: 0.2em;
  }

  .again .button {
    flex: auto;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
</style>
