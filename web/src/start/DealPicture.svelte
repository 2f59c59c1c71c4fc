<!-- @component A deal on its board, with a stack of backs where all the tiles start in a stock. -->
<script lang="ts">
  import type { Preview } from '../api/wire';
  import { drawTilesFor } from '../board/face-context';
  import Picture from '../board/Picture.svelte';
  import Tile from '../board/Tile.svelte';
  import { tokensOf } from '../board/tokens';

  const { sample, label }: { sample: Preview; label: string } = $props();
  const { view, outline } = $derived(sample);
  const { area, goal = [] } = $derived({ ...outline.sides[0] });
  drawTilesFor(() => outline);
  const STOCK = ['?B', '?Y', 'R1312'] as const;
</script>

<div class="deal">
  <Picture
    tiles={view.board}
    rules={outline}
    {label}
    marks={{ area, goals: [{ cells: goal }], tokens: tokensOf(view, outline) }}
  />
  {#if view.stocks.length > 0 && Object.keys(view.board).length === 0}
    <div class="stock">
      {#each STOCK as tile (tile)}<div><Tile {tile} silent /></div>{/each}
    </div>
  {/if}
</div>

<style>
  .deal {
    position: relative;
  }

  .stock div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 33%;
    translate: -92% -46%;
    rotate: -14deg;
  }

  .stock :nth-child(2) {
    translate: -72% -54%;
    rotate: -4deg;
  }

  .stock :nth-child(3) {
    translate: -8% -42%;
    rotate: 10deg;
  }
</style>
