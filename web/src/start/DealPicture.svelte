<!-- @component A deal on its board, with a stack of backs where the game has a stock. -->
<script lang="ts">
  import Picture from '../board/Picture.svelte';
  import Tile from '../board/Tile.svelte';
  import type { Tiles } from '../board/tiles';

  interface Props {
    tiles: Tiles;
    area?: readonly string[];
    goal?: readonly string[];
    stocks?: number;
    label?: string;
  }

  const { tiles, area, goal = [], stocks = 0, label }: Props = $props();
</script>

<div class="deal">
  <Picture {tiles} {label} marks={{ area, goals: [{ cells: goal }] }} />
  {#if stocks > 0 && Object.keys(tiles).length === 0}
    <div class="stock">
      {#each ['?B', '?Y', 'R1312'] as tile (tile)}<div><Tile {tile} silent /></div>{/each}
    </div>
  {/if}
</div>

<style>
  /* A catalogue's thousand tiles are drawn only as they come into sight. */
  .deal {
    position: relative;
    aspect-ratio: 832 / 1032;
    content-visibility: auto;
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
