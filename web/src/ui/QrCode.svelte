<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const dark = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges"><path d={dark} /></svg>

<style>
  /* Dark on white in both themes, since not every camera reads it the other way. */
  svg {
    display: block;
    width: 100%;
    border-radius: 10px;
    background: #fff;
    fill: #000;
  }
</style>
