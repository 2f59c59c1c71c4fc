<!-- @component A few tiles at a size for counting notches, without the board around them. -->
<script lang="ts">
  import type { Cell } from '../api/wire';
  import { neighbour, rowsOf } from '../board/geometry';
  import { markedSides, type Marks } from '../board/marks';
  import Tile from '../board/Tile.svelte';
  import { describeTile } from '../board/describe';
  import type { Tiles } from '../board/tiles';

  const { tiles, marks, onpick }: { tiles: Tiles; marks: Marks; onpick: (cell: Cell) => void } = $props();
  const shown: Tiles = $derived(marks.ghost ? { ...tiles, [marks.ghost.cell]: marks.ghost.tile } : tiles);
  const files = $derived(Object.keys(shown).map((cell) => cell.charAt(0)));
  const rows = $derived(
    rowsOf('n')
      .filter((row) => row.some((cell) => shown[cell]))
      .map((row) => row.filter((cell) => files.includes(cell.charAt(0)))),
  );
</script>

<div class="close-up" style:--rows={rows.length}>
  {#each rows as row (row[0])}
    <div class={['rank', { apart: !row.map((cell) => neighbour(cell, 'n')).some((above) => above && shown[above]) }]}>
      {#each row as cell (cell)}
        {const tile = $derived(shown[cell])}
        {const clashes = $derived(markedSides(cell, marks.clashes))}
        {#if tile}
          <button
            class={{ held: cell === marks.ghost?.cell, urged: marks.urged?.includes(cell) }}
            data-cell={cell}
            aria-label="{cell}: {describeTile(tile)}"
            onclick={() => onpick(cell)}
          >
            <Tile {tile} matches={markedSides(cell, marks.matches)} {clashes} silent />
            {#each clashes.filter((side) => side === 'n' || side === 'w') as side (side)}<i class={side}>≠</i>{/each}
          </button>
        {:else}
          <span></span>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .close-up {
    --size: min(0.38 * var(--board-width), (var(--board-height) - 72px) / var(--rows), 190px);
    display: grid;
    place-content: center;
    gap: 5px;
    height: min(var(--board-height), 640px);
    border-radius: 16px;
    background: radial-gradient(circle at 50% 40%, var(--centre-dark), var(--frame));
    --active: var(--chosen);
  }

  .rank {
    display: grid;
    grid-auto-columns: var(--size);
    grid-auto-flow: column;
    gap: 5px;
  }

  .rank + .apart {
    margin-top: 16px;
  }

  button {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 9%;
    background: none;
    cursor: pointer;
  }

  .held,
  .urged {
    box-shadow: 0 0 0 4px var(--chosen);
  }

  i {
    position: absolute;
    width: 26px;
    border-radius: 50%;
    background: var(--clash);
    color: #fff;
    font: 700 20px/26px sans-serif;
    translate: -50% -50%;
  }

  .n {
    top: -2px;
    left: 84%;
  }

  .w {
    top: 84%;
    left: -2px;
  }
</style>
