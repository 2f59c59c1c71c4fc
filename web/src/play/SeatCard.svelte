<script lang="ts">
  import { pointing } from '../api/notation';
  import type { Seat } from '../api/wire';
  import { quartersBetween } from '../board/geometry';
  import Tile from '../board/Tile.svelte';
  import SeatStatus from '../online/SeatStatus.svelte';
  import SeatMark from '../stage/SeatMark.svelte';
  import SeatName from '../stage/SeatName.svelte';
  import { scoreName, seatName, soleSeat } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import Icon from '../ui/Icon.svelte';
  import { listed, t } from '../words/words.svelte';
  import Counters from './Counters.svelte';

  const { stage, seat, size }: { stage: Stage; seat: Seat; size: 'small' | 'medium' | 'roomy' | 'large' } = $props();
  const LANE_ANGLES = { files: 0, 'rising-diagonals': 45, ranks: 90, 'falling-diagonals': 135 } as const;

  const { scene, outline } = $derived(stage);
  const { name: given, bot, person, left } = $derived({ ...stage.view.seats[seat - 1] });
  const { status = 'playing', score, tiles = [] } = $derived({ ...scene.standings[seat - 1] });
  const { team = [], lane, lays_facing } = $derived({ ...outline.sides[seat - 1] });
  const hand = $derived(scene.hands[seat - 1] ?? []);
  const name = $derived(seatName(stage, seat));
  const isComputer = $derived(!person && bot != null);
  const partners = $derived(team.filter((other) => other !== seat).map((other) => seatName(stage, other)));
  const standing = $derived(left ?? (status === 'playing' ? undefined : status));
  /** A score that only one card could show would look like a lead. */
  const isScoreHidden = $derived(outline.secret_hands && outline.score?.count === 'notches' && size !== 'large');
  const tilesLeft = $derived(
    tiles.length > 0 && !outline.actions.includes('lay-from-stock') ? tiles.length : undefined,
  );
  /** The figure that matters most: the score, or failing that what is left of an army. */
  const figure = $derived(isScoreHidden ? undefined : (score ?? tilesLeft));
  /** A narrow card has no room for a clock beside the name. */
  const isClockApart = $derived(stage.view.clock !== null && size === 'roomy');
  const details = $derived(
    [
      standing && t(`play-status.${standing}`),
      isComputer && t('play-level', { level: bot ?? 0 }),
      partners.length > 0 && t('play-partner', { names: listed(partners) }),
      lane && t(`play-lane.${lane}`),
    ].filter(Boolean),
  );
</script>

<li
  class={[size, { gone: standing }]}
  aria-current={scene.seat === seat}
  title={[name, ...details].join(' · ')}
  data-seat={seat}
>
  <div class="line">
    <SeatMark {stage} {seat} />
    <div class="who">
      {#if size === 'small' && !given && seat !== soleSeat(stage)}
        <Icon name={isComputer ? 'computer' : 'person'} /><span class="unseen">{name}</span>
      {:else}
        <b>
          {#if size === 'large'}{name}{:else}<SeatName {stage} {seat} />{/if}
        </b>
      {/if}
      <span class={size === 'large' || size === 'roomy' ? 'details' : 'unseen'}>{details.join(' · ')}</span>
    </div>
    {#if partners.length > 0 && team.includes(stage.viewer)}<Icon name="link" />{/if}
    {#if standing && size !== 'large'}<Icon name={standing === 'finished' ? 'check' : 'close'} />{/if}
    {#if lane}
      <svg class="lane" viewBox="-10 -10 20 20" aria-hidden="true">
        <path
          d="M0-8V8M-3-5l3-3 3 3M-3 5l3 3 3-3"
          transform="rotate({LANE_ANGLES[lane] - 90 * quartersBetween('n', stage.up)})"
        />
      </svg>
    {/if}
    {#if figure !== undefined}
      <span class="score">
        <span class={size === 'large' ? 'details' : 'unseen'}>
          {scoreName(outline) ?? t('play-score', { count: 'tiles' })}
        </span>
        <b>{figure}</b>
      </span>
    {/if}
    {#if stage.view.match}
      <span class="score total" title={t('match-sheet.total')}>
        <span class={size === 'large' ? 'details' : 'unseen'}>{t('match-sheet.total')}</span>
        <b>{stage.view.match.totals[seat - 1]}</b>
      </span>
    {/if}
    {#if !isClockApart}<SeatStatus sitting={stage.sitting} {seat} />{/if}
  </div>
  {#if isClockApart}<div class="clock"><SeatStatus sitting={stage.sitting} {seat} /></div>{/if}
  {#if outline.actions.includes('lay-from-hand') && !outline.patience}
    <div class="hand" role="group" aria-label={t('play-hand-of', { name })}>
      {#if outline.secret_hands && size !== 'large' && size !== 'roomy'}
        <!-- There is no room for every back, and their number is what matters. -->
        <span><Tile tile="?R" silent /></span><b>{hand.length}</b>
      {:else}
        {#each hand as tile, index (`${index}${tile}`)}<span>
            <Tile tile={pointing(tile, lays_facing)} up={stage.up} />
          </span>{/each}
      {/if}
    </div>
  {/if}
  <Counters {scene} {seat} />
</li>

<style>
  li {
    --tile: 20px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    padding: 4px 7px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    font-size: min(1em, 0.875rem);
  }

  [aria-current='true'] {
    border-color: var(--active);
    box-shadow: inset 0 0 0 1.5px var(--active);
  }

  .small {
    --tile: 15px;
  }

  .small,
  .medium {
    min-height: 24px;
    padding: 1px 4px;
  }

  .medium:has(.hand) {
    grid-template-columns: minmax(50%, 1fr) minmax(0, auto);
    column-gap: 5px;
  }

  .medium:has(.hand):has(.total) {
    grid-template-columns: minmax(74%, 1fr) minmax(0, auto);
  }

  .clock {
    display: flex;
    min-height: 1.2em;
  }

  .roomy {
    --seat-mark: 22px;
    min-height: 36px;
    line-height: 1.2;
  }

  .large {
    --tile: 30px;
    --seat-mark: 30px;
    min-height: 50px;
    padding: 5px 12px;
    font-size: 1rem;
    line-height: 1.25;
  }

  .line,
  .score {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .large :is(.line, .score) {
    gap: 10px;
  }

  .who {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .who b,
  .who .details {
    display: block;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .details,
  .who .details {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .gone {
    background: none;
    color: var(--ink-soft);
  }

  .score {
    position: relative;
  }

  .total b {
    padding: 2px 5px;
    border-radius: 1em;
    background: var(--sunken);
  }

  .score b {
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  .lane {
    width: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }

  .hand {
    display: flex;
    align-items: center;
    gap: 1px;
    height: var(--tile);
  }

  .hand span {
    flex: 0 1 var(--tile);
    min-width: 0;
  }

  .hand b {
    padding-left: 2px;
  }

  .large .hand {
    gap: 3px;
    margin-block: 2px;
  }
</style>
