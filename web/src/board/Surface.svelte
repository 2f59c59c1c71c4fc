<!-- @component The printed board, with the marks that lie under the tiles. It goes inside an `svg`. -->
<script lang="ts">
  import { CELLS, centred, extent, fileOf, filling, outline, rankOf, UNIT, type Cell, type Facing } from './geometry';
  import type { Marks } from './marks';

  const { up, marks }: { up: Facing; marks: Marks } = $props();
  const { area, goals, last, emptied } = $derived(marks);
  const id = $props.id();

  const inCentre = (cell: Cell): boolean => /[B-G][1-8]/.test(cell);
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
<path class="line" d={outline(CELLS.filter(inCentre), up)} />
<path class="line midline" d={midline} />
{#each ['E0', 'E9'] as cell (cell)}
  <circle class="dot" r="19" transform={centred(cell, up)} />
{/each}
<path class="outside" d={filling(outside, up)} />
<path class="last" d={filling(last ?? [], up)} />
{#each emptied ?? [] as cell (cell)}
  <g class="emptied" transform={centred(cell, up)}>
    <rect x="-41" y="-41" width="82" height="82" rx="9" />
    {#if !marks.targets?.includes(cell)}<path d="M-17-17 17 17M17-17-17 17" />{/if}
  </g>
{/each}
{#each goals ?? [] as { cells, colour, faint }, index (index)}
  <clipPath id="{id}-{index}"><path d={filling(cells, up)} /></clipPath>
  <g class={{ faint }} clip-path="url(#{id}-{index})">
    <path class="wash" d={filling(cells, up)} fill={colour} />
    <path class="casing" d={outline(cells, up)} />
    <path class="dashes" d={outline(cells, up)} stroke={colour} />
  </g>
{/each}

<style>
  .line {
    stroke: var(--frame);
    stroke-width: 5;
    stroke-linecap: square;
  }

  .midline {
    stroke-width: 3;
    stroke-dasharray: 10 10;
  }

  .dot {
    fill: #22230f;
    stroke: var(--edge-light);
    stroke-width: 3;
  }

  .outside {
    fill: var(--frame);
    opacity: 0.76;
  }

  .last {
    fill: #b9e6ff;
    opacity: 0.55;
  }

  .emptied {
    fill: #ffe3dc66;
    stroke: #a8101f;
    stroke-linecap: round;
    stroke-width: 8;
  }

  .emptied rect {
    stroke: none;
  }

  .wash {
    opacity: 0.14;
  }

  .casing {
    stroke: #fffdf6;
    stroke-width: 16;
    stroke-linecap: square;
  }

  .dashes {
    stroke-width: 16;
    stroke-dasharray: 15 20 30 20 15 0;
  }

  .faint {
    opacity: 0.55;
  }

  .faint :is(.casing, .dashes) {
    stroke-width: 10;
  }
</style>
