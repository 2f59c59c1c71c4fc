<!--
@component
A board that knows no rule: it draws tiles and marks, and tells what was tapped or dragged.
It is as wide as its parent, and no higher than `--board-height` if that is set.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cell, Facing } from '../api/wire';
  import { t } from '../words/words.svelte';
  import { drag } from './drag';
  import { faceInUse } from './face-context';
  import { cropTo, rowsOf, UNIT } from './geometry';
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
    /** The board is cut down to these cells. */
    shown?: readonly Cell[];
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
    /** `to` is absent if the tile was let go off the board, onto `element`. */
    ondrop?: (from: Cell, to: Cell | undefined, element: Element | null) => void;
    /** Lies over the board. */
    children?: Snippet;
  }

  const {
    tiles,
    up = 'n',
    shown = [],
    marks = {},
    label,
    note,
    onpick,
    onhover,
    canDrag,
    ondrag,
    ondrop,
    children,
  }: Props = $props();
  const crop = $derived(cropTo(shown, up));
  const { x, y, columns, rows } = $derived(crop);
  const viewBox = $derived([x, y, columns, rows].map((cells) => cells * UNIT).join(' '));
  const cells = $derived(
    rowsOf(up)
      .slice(y, y + rows)
      .map((row) => row.slice(x, x + columns)),
  );
  /** Which character of a cell's name changes along a row of the screen. */
  const across = $derived(up === 'n' || up === 's' ? 0 : 1);

  const face = faceInUse();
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
      token: marks.tokens?.[from],
      face: face(),
      up,
      onstart: () => {
        lifted = from;
        ondrag?.(from);
      },
      onover: onhover,
      ondrop: (to, element) => {
        dropped = lookOf(tile).face?.name;
        ondrop?.(from, to, element);
      },
      onend: () => (lifted = undefined),
    });
  }
</script>

<div class="board" style:--columns={columns} style:--rows={rows} data-up={up}>
  <div class="names left" aria-hidden="true">
    {#each cells as [cell = ''] (cell)}<span>{cell[1 - across]}</span>{/each}
  </div>
  <div class="cells">
    <svg {viewBox} aria-hidden="true"><Surface {up} {marks} isRuled={!face().hasDigits} /></svg>
    {#key `${up} ${viewBox}`}<Pieces {up} {crop} {tiles} {marks} {lifted} {dropped} />{/key}
    <svg class="overlay" {viewBox} aria-hidden="true"><Overlay {up} {tiles} {marks} /></svg>
    <Grid
      bind:this={grid}
      rows={cells}
      {tiles}
      {marks}
      label={label ?? t('board-name')}
      {note}
      {draggable}
      {onpress}
      {onpick}
      {onhover}
    />
  </div>
  <div class="names below" aria-hidden="true">
    {#each cells[0] ?? [] as cell (cell)}<span>{cell[across]}</span>{/each}
  </div>
  {@render children?.()}
</div>

<style>
  .board {
    --cell: min((var(--board-height, 200vh) - var(--rim)) / var(--rows), var(--largest-cell));
    position: relative;
    isolation: isolate;
    width: min(100%, var(--cell) * var(--columns) + var(--rim));
    margin-inline: auto;
    padding: var(--rim-plain) var(--rim-plain) var(--rim-lettered) var(--rim-lettered);
    border-radius: 8px;
    background: var(--frame);
    box-shadow: var(--shadow);
    -webkit-user-select: none;
    user-select: none;
  }

  .names {
    position: absolute;
    display: grid;
    place-items: center;
    color: var(--frame-ink);
    font-size: max(12px, var(--rim-lettered) * 0.65);
    line-height: 1;
  }

  .left {
    inset: var(--rim-plain) auto var(--rim-lettered) 0;
    grid-auto-rows: 1fr;
    width: var(--rim-lettered);
  }

  .below {
    inset: auto var(--rim-plain) 0 var(--rim-lettered);
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: var(--rim-lettered);
  }

  .cells {
    position: relative;
    aspect-ratio: var(--columns) / var(--rows);
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .overlay {
    z-index: 3;
    overflow: visible;
  }
</style>
