<!-- @component A few tiles that show what a game is about. -->
<script lang="ts">
  import { cellAt } from '../api/notation';
  import { centred, spotOf, UNIT } from '../board/geometry';
  import Overlay from '../board/Overlay.svelte';
  import Surface from '../board/Surface.svelte';
  import TileArt from '../board/TileArt.svelte';
  import { layOut } from './vignette-board';
  import type { Vignette } from './vignettes';

  const { vignette }: { vignette: Vignette } = $props();
  const { size, tiles, marks } = $derived(layOut(vignette));
  const corner = $derived(spotOf(cellAt(1, size) ?? 'B9', 'n'));
</script>

<svg viewBox={[corner.x, corner.y, size, size].map((cells) => cells * UNIT).join(' ')} aria-hidden="true">
  <Surface up="n" {marks} />
  {#each tiles as { cell, tile, face } (cell)}
    <g transform="{centred(cell, 'n')} scale(0.92)"><TileArt {tile} {face} numerals={vignette.numerals} /></g>
  {/each}
  <Overlay up="n" tiles={{}} {marks} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6px;
  }
</style>
