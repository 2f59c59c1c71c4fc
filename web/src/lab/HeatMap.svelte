<!-- @component The board, each cell as strong in colour as it is busy. -->
<script lang="ts">
  import type { HeatCell } from '../api/wire';
  import { t } from '../words/words.svelte';

  /** From north to south. */
  const { ranks }: { ranks: HeatCell[][] } = $props();
  const busiest = $derived(
    ranks
      .flat()
      .sort((one, other) => other.heat - one.heat)
      .slice(0, 5),
  );
</script>

<svg
  viewBox="0 0 182 218"
  role="img"
  aria-label={t('lab-panel.busiest', { cells: busiest.map(({ label }) => label).join('; ') })}
>
  {#each ranks as cells, row (row)}
    <text x="9" y={20 * row + 15}>{9 - row}</text>
    {#each cells as { heat, label }, file (file)}
      <rect x={20 * file + 20} y={20 * row + 1} width="20" height="20" fill-opacity={heat / 100}>
        <title>{label}</title>
      </rect>
    {/each}
  {/each}
  {#each 'ABCDEFGH' as letter, file (letter)}<text x={20 * file + 30} y="215">{letter}</text>{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 220px;
  }

  rect {
    fill: light-dark(#b8431d, #ff9d5c);
    stroke: var(--line);
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
</style>
