<!-- @component The printed board, with the marks that lie under the tiles. It goes inside an `svg`. -->
<script lang="ts">
  import { CELLS, FACINGS } from '../api/notation';
  import type { Cell, Facing } from '../api/wire';
  import { centred, extent, fileOf, filling, neighbour, outline, rankOf, UNIT } from './geometry';
  import type { Marks } from './marks';

  interface Props {
    up: Facing;
    marks: Marks;
    /** For plain tiles, every cell is ruled alike, in place of the printed board's lines and dots. */
    isRuled?: boolean;
  }

  const { up, marks, isRuled = false }: Props = $props();
  const { area, goals, last, emptied } = $derived(marks);
  const id = $props.id();

  const DOTS = ['E0', 'E9'] as const;

  const inCentre = (cell: Cell): boolean => FACINGS.every((side) => neighbour(cell, side));
  const isDark = (cell: Cell): boolean => (fileOf(cell) + rankOf(cell)) % 2 === 0;
  const shade = (cell: Cell): string => `${inCentre(cell) ? 'centre' : 'edge'}-${isDark(cell) ? 'dark' : 'light'}`;
  const shades = [...new Set(CELLS.map(shade))];
  const shaded = (name: string): Cell[] => CELLS.filter((cell) => shade(cell) === name);

  const { columns, rows } = $derived(extent(up));
  const midline = $derived(rows > columns ? `M0 ${5 * UNIT}h${columns * UNIT}` : `M${5 * UNIT} 0v${rows * UNIT}`);
  const outside = $derived(CELLS.filter((cell) => area && !area.includes(cell)));
</script>

{#each shades as name (name)}
  <path d={filling(shaded(name), up)} style:fill="var(--{name})" />
{/each}
{#if isRuled}
  <path class="line ruled" d={filling(CELLS, up)} />
{:else}
  <path class="line" d={outline(CELLS.filter(inCentre), up)} />
  <path class="line" d={midline} />
{/if}
<path class="outside" d={filling(outside, up)} />
<path class="last" d={filling(last ?? [], up)} />
{#each emptied ?? [] as cell (cell)}
  {#if !marks.targets?.includes(cell)}<path
      class="emptied"
      d="M-14-14 14 14M14-14-14 14"
      transform={centred(cell, up)}
    />{/if}
{/each}
{#each goals ?? [] as { cells: all, colour, faint }, index (index)}
  {const cells = $derived(faint ? all : all.filter((cell) => !outside.includes(cell)))}
  <clipPath id="{id}-{index}"><path d={filling(cells, up)} /></clipPath>
  <g class={['goal', { faint, small: cells.length <= 4 }]} style:--goal={colour} clip-path="url(#{id}-{index})">
    <path class="wash" d={filling(cells, up)} />
    <path class="border" d={outline(cells, up)} />
  </g>
{/each}
{#each isRuled ? [] : DOTS as cell (cell)}
  <circle class="dot" r="13" transform={centred(cell, up)} />
{/each}

<style>
  .line {
    stroke: var(--frame);
    stroke-width: 2;
    opacity: 0.3;
  }

  .ruled {
    fill: none;
    opacity: 0.45;
  }

  .dot {
    fill: var(--frame);
    opacity: 0.55;
  }

  .outside {
    fill: var(--frame);
    opacity: 0.7;
  }

  .last {
    fill: var(--last-move);
    opacity: 0.5;
  }

  .emptied {
    stroke: var(--frame);
    stroke-linecap: round;
    stroke-width: 7;
  }

  .wash {
    fill: var(--goal);
    opacity: 0.24;
  }

  .border {
    stroke: var(--goal);
    stroke-width: var(--goal-line, 10);
    stroke-linecap: square;
  }

  .small .wash {
    opacity: 0.55;
  }

  .faint .wash {
    opacity: 0;
  }

  .faint .border {
    opacity: 0.45;
  }
</style>
