<!-- @component A still picture of a position, as wide as its parent and light enough to show by the dozen. -->
<script lang="ts">
  import './art';
  import { CELLS, centred, extent, FACINGS, quartersBetween, spotOf, UNIT, type Cell, type Facing } from './geometry';
  import type { Marks } from './marks';
  import Surface from './Surface.svelte';
  import { lookOf, type Look, type Tiles } from './tiles';

  interface Props {
    tiles: Tiles;
    up?: Facing;
    marks?: Pick<Marks, 'area' | 'goals' | 'last'>;
    /** Without one, the picture is hidden from screen readers. */
    label?: string;
  }

  const { tiles, up = 'n', marks = {}, label }: Props = $props();
  const { columns, rows } = $derived(extent(up));
  const looks = $derived(CELLS.flatMap((cell) => (tiles[cell] ? [{ cell, ...lookOf(tiles[cell]) }] : [])));

  /** A tile's notches as strokes, so that one path holds those of the whole board. */
  function notches({ cell, face }: Look & { cell: Cell }): string[] {
    const { x, y } = spotOf(cell, up);
    return FACINGS.flatMap((side) => {
      const angle = (quartersBetween(up, side) * Math.PI) / 2;
      const [dx, dy] = [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
      const count = face?.shows[side] ?? 0;
      return Array.from({ length: count }, (_, index) => {
        const aside = (index - (count - 1) / 2) * 12;
        return `M${(x + 0.5) * UNIT + dx * 29 + dy * aside} ${(y + 0.5) * UNIT + dy * 29 + dx * aside}l${dx * 10} ${dy * 10}`;
      });
    });
  }
</script>

<svg viewBox="-16 -16 {columns * UNIT + 32} {rows * UNIT + 32}" role="img" aria-label={label} aria-hidden={!label}>
  <rect x="-16" y="-16" width="100%" height="100%" rx="28" />
  <Surface {up} {marks} />
  {#each looks as { cell, group, face } (cell)}
    <g transform="{centred(cell, up)} scale(0.91) rotate({face ? quartersBetween(up, face.facing) * 90 : 0})">
      <use href={face ? '#tile-face' : '#tile-back'} />
      <use href="#tile-{face ? 'emblem' : 'back'}-{group}" />
    </g>
  {/each}
  <path d={looks.flatMap(notches).join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    color: #57492c;
  }

  rect {
    fill: var(--frame);
  }

  path {
    stroke: var(--tile-ink);
    stroke-width: 6;
    stroke-linecap: round;
  }
</style>
