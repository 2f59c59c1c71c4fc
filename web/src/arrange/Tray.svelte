<!-- @component Tiles that are not on the board, to tap or to drag onto it. -->
<script lang="ts">
  import type { Cell, Tile as Name } from '../api/wire';
  import { drag } from '../board/drag';
  import { faceInUse } from '../board/face-context';
  import Tile from '../board/Tile.svelte';

  interface Props {
    title: string;
    /** The index of the stock that it shows, or `box`. */
    place: number | 'box';
    tiles: readonly Name[];
    selected: Name | undefined;
    onpick: (tile: Name) => void;
    ondrop: (tile: Name, cell: Cell | undefined, element: Element | null) => void;
  }

  const { title, place, tiles, selected, onpick, ondrop }: Props = $props();
  const face = faceInUse();
</script>

<section aria-label={title} data-tray={place}>
  <h2 class="label">{title}</h2>
  <div class="tiles">
    {#each tiles as tile (tile)}
      <button
        data-tile={tile}
        aria-pressed={tile === selected}
        onclick={() => onpick(tile)}
        onpointerdown={(event) =>
          drag(event, { tile, face: face(), ondrop: (cell, element) => ondrop(tile, cell, element) })}
      >
        <Tile {tile} />
      </button>
    {/each}
  </div>
</section>

<style>
  .tiles {
    display: flex;
    min-height: 54px;
    margin-top: 4px;
    padding: 3px;
    overflow-x: auto;
    border-radius: 10px;
    background: var(--sunken);
  }

  button {
    flex: none;
    width: 48px;
    padding: 3px;
    border: 0;
    border-radius: 8px;
    outline-offset: -2px;
    background: none;
    cursor: grab;
    /* Sideways a finger scrolls the tray, and upward it drags the tile. */
    touch-action: pan-x;
  }

  [aria-pressed='true'] {
    background: var(--active);
  }

  @media (min-width: 760px) {
    .tiles {
      flex-wrap: wrap;
    }

    button {
      touch-action: none;
    }
  }
</style>
