<!-- @component How many games took how many turns. -->
<script lang="ts">
  import type { LengthBar } from '../api/wire';

  const { bars }: { bars: LengthBar[] } = $props();
  const width = $derived(100 / bars.length);
  const label = $derived(bars.flatMap((bar) => (bar.height > 0 ? bar.label : [])).join('; '));
</script>

<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
  {#each bars as bar, index (bar.from)}
    <rect x={width * index} y={100 - bar.height} width={width * 0.9} height={bar.height}>
      <title>{bar.label}</title>
    </rect>
  {/each}
</svg>
<p class="row heading soft" aria-hidden="true">
  {#each [0, 0.5, 1] as share (share)}<span>{Math.round(share * (bars.at(-1)?.to ?? 0))}</span>{/each}
</p>

<style>
  svg {
    display: block;
    width: 100%;
    height: 90px;
    border-bottom: 1px solid var(--line-strong);
    fill: var(--accent);
    fill-opacity: 0.7;
  }
</style>
