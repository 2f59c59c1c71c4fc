<!-- @component Each side's chances, move by move. Dragging across it, or the arrow keys, go through the game. -->
<script lang="ts">
  import type { Review, Seat } from '../api/wire';
  import SeatMark from '../stage/SeatMark.svelte';
  import { seatColour, seatName } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import { t } from '../words/words.svelte';
  import { percent } from './wording';

  const { stage, review }: { stage: Stage; review: Review } = $props();
  const last = $derived(review.chances.length - 1);
  const ply = $derived(Math.min(stage.scene.ply, last));
  const seats = $derived(stage.view.seats.map((_, index) => index + 1));
  /** With two seats, one's chances are the other's upside down, so one line parts their two colours. */
  const below = $derived(seats.length === 2 ? (stage.sitting.seats[0] ?? 1) : undefined);
  const moment = $derived(ply === 0 ? t('coach-chances.start') : t('coach-chances.after', { ply }));
  const reading = $derived(seats.map((seat) => `${seatName(stage, seat)} ${percentOf(seat)}`).join(', '));

  function chance(at: number, seat: Seat): number {
    return review.chances[at]?.[seat - 1] ?? 0;
  }

  function percentOf(seat: Seat): string {
    return t('coach-percent', { percent: percent(chance(ply, seat)) });
  }

  function line(seat: Seat): string {
    return review.chances.map((_, at) => `${at},${(1 - chance(at, seat)).toFixed(3)}`).join(' ');
  }
</script>

<div class="legend" aria-hidden="true">
  <b>{t('coach-chances')}</b>
  {#each seats as seat (seat)}<span><SeatMark {stage} {seat} />{percentOf(seat)}</span>{/each}
  <span class="soft">{moment}</span>
</div>
<div class="graph">
  <svg viewBox="0 0 {last} 1" preserveAspectRatio="none" aria-hidden="true">
    {#if below}
      <polygon points="0,0 {line(below)} {last},0" fill={seatColour(stage, 3 - below)} />
      <polygon points="0,1 {line(below)} {last},1" fill={seatColour(stage, below)} />
    {/if}
    <line class="even" x1="0" x2={last} y1="0.5" y2="0.5" />
    {#each below ? [below] : seats as seat (seat)}
      <polyline points={line(seat)} stroke={below ? 'currentColor' : seatColour(stage, seat)} />
    {/each}
    <line class="cursor" x1={ply} x2={ply} y1="0" y2="1" />
    {#each review.slips as slip (slip.ply)}
      {const y = $derived(1 - chance(slip.ply, below ?? slip.seat))}
      <path class="rim" d="M{slip.ply},{y}h0" />
      <path d="M{slip.ply},{y}h0" stroke={seatColour(stage, slip.seat)} />
    {/each}
  </svg>
  <input
    type="range"
    max={last}
    value={ply}
    aria-label={t('coach-chances.graph')}
    aria-valuetext="{moment}: {reading}"
    oninput={({ currentTarget }) => stage.playback.goTo(currentTarget.valueAsNumber)}
  />
</div>
{#if !below}<p class="soft">{t('coach-chances.many')}</p>{/if}

<style>
  .legend,
  .legend span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
    font-variant-numeric: tabular-nums;
  }

  .legend {
    padding-right: 28px;
  }

  .legend span {
    gap: 0.2em;
  }

  .graph {
    position: relative;
    height: var(--graph, clamp(56px, 11dvh, 110px));
    background: var(--sunken);
  }

  .graph:has(:focus-visible) {
    outline: 3px solid var(--active);
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  input {
    opacity: 0;
    cursor: ew-resize;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    opacity: 0.45;
  }

  polyline {
    fill: none;
    stroke-width: 1.25;
    stroke-linejoin: round;
  }

  path {
    stroke-width: 7;
    stroke-linecap: round;
  }

  .rim {
    stroke: var(--ink);
    stroke-width: 10;
  }

  .even {
    stroke: var(--ink-soft);
    stroke-dasharray: 3 4;
  }

  .cursor {
    stroke: var(--active);
    stroke-width: 2;
  }

  p {
    font-size: 0.9em;
  }
</style>
