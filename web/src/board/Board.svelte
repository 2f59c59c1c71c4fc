<!--
@component
A board that knows no rule: it draws tiles and marks, and tells what was tapped or dragged.
It is as wide as its parent, and no higher than `--board-height` if that is set.
-->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import { drag } from './drag';
  import { extent, FRAME, rowsOf, shapeOf, UNIT, type Cell, type Facing } from './geometry';
  import Grid from './Grid.svelte';
  import type { Marks } from './marks';
  import Overlay from './Overlay.svelte';
  import Pieces from './Pieces.svelte';
  import Surface from './Surface.svelte';
  import { lookOf, type Tiles } from './tiles';

  interface Props {
    tiles: Tiles;
    /** The direction that is at the top of the screen. */
    up?: Facing;
    marks?: Marks;
    label?: string;
    /** More for a screen reader to say of a cell. */
    note?: (cell: Cell) => string | undefined;
    /** A cell was clicked, tapped, or chosen with Enter or Space. */
    onpick?: (cell: Cell) => void;
    /** The mouse, a dragged tile or the keyboard's cursor is over a cell, or over none. */
    onhover?: (cell: Cell | undefined) => void;
    /** Which tiles may be dragged, given `ondrop`. By default, all. */
    canDrag?: (cell: Cell) => boolean;
    ondrag?: (from: Cell) => void;
    /** `to` is absent if the tile was let go off the board. */
    ondrop?: (from: Cell, to: Cell | undefined) => void;
  }

  const { tiles, up = 'n', marks = {}, label, note, onpick, onhover, canDrag, ondrag, ondrop }: Props = $props();
  const { columns, rows } = $derived(extent(up));
  const [width, height] = $derived([columns * UNIT + 2 * FRAME, rows * UNIT + 2 * FRAME]);
  const cells = $derived(rowsOf(up));
  /** Which character of a cell's name changes along a row of the screen. */
  const across = $derived(rows > columns ? 0 : 1);

  let grid: Grid;
  let lifted: Cell | undefined = $state();
  let dropped: string | undefined = $state();

  /** Moves the keyboard's cursor to a cell, or back to where it was. */
  export function focus(cell?: Cell): void {
    grid.focus(cell);
  }

  const draggable = (cell: Cell): boolean => Boolean(ondrop && tiles[cell] && (canDrag?.(cell) ?? true));

  function onpress(from: Cell, event: PointerEvent): void {
    const tile = tiles[from];
    dropped = undefined;
    if (!tile || !draggable(from)) return;
    drag(event, {
      tile,
      up,
      onstart: () => {
        lifted = from;
        ondrag?.(from);
      },
      onover: onhover,
      ondrop: (to) => {
        dropped = lookOf(tile).face?.name;
        ondrop?.(from, to);
      },
      onend: () => (lifted = undefined),
    });
  }
</script>

<div class="board" style:--columns={columns} style:--ratio={shapeOf(up)} data-up={up}>
  <svg viewBox="{-FRAME} {-FRAME} {width} {height}" aria-hidden="true">
    <rect class="frame" x={-FRAME} y={-FRAME} {width} {height} rx="20" />
    {#each cells[0] ?? [] as cell, x (x)}
      {#each [-8, rows * UNIT + 24] as y (y)}<text x={(x + 0.5) * UNIT} {y}>{cell[across]}</text>{/each}
    {/each}
    {#each cells as row, y (y)}
      {#each [-16, columns * UNIT + 16] as x (x)}<text {x} y={(y + 0.58) * UNIT}>{row[0]?.[1 - across]}</text>{/each}
    {/each}
    <Surface {up} {marks} />
  </svg>
  <div class="cells" style:inset="{(100 * FRAME) / height}% {(100 * FRAME) / width}%">
    {#key up}<Pieces {up} {tiles} {marks} {lifted} {dropped} />{/key}
    <svg class="overlay" viewBox="0 0 {columns * UNIT} {rows * UNIT}" aria-hidden="true"><Overlay {up} {tiles} {marks} /></svg>
    <Grid bind:this={grid} {up} {tiles} {marks} label={label ?? t('board-name')} {note} {draggable} {onpress} {onpick} {onhover} />
  </div>
</div>

<style>
  .board {
    position: relative;
    isolation: isolate;
    width: min(100%, var(--board-height, 200vh) * var(--ratio));
    margin-inline: auto;
    border-radius: 2%;
    box-shadow: var(--shadow);
    -webkit-user-select: none;
    user-select: none;
  }

  svg {
    display: block;
    width: 100%;
  }

  .frame {
    fill: var(--frame);
  }

  text {
    fill: var(--frame-ink);
    font-size: 22px;
    text-anchor: middle;
  }

  .cells {
    position: absolute;
  }

  .overlay {
    position: absolute;
    z-index: 3;
    inset: 0;
    overflow: visible;
  }
</style>
