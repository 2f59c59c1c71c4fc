<!-- @component A deal to rearrange freely: on the board, in the stocks and in the box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nameOf, occupied } from '../api/notation';
  import type { Cell, Deal, Facing, Outline, Tile } from '../api/wire';
  import Board from '../board/Board.svelte';
  import { describeTile } from '../board/describe';
  import Icon from '../ui/Icon.svelte';
  import { playSound } from '../ui/sound';
  import { t } from '../words/words.svelte';
  import { cellOf, flipped, moved, placeOf, rotated, seenOf, type Place } from './arrangement';
  import Tray from './Tray.svelte';

  interface Props {
    deal: Deal;
    outline: Outline;
    /** Every tile there is. */
    kit: readonly Tile[];
    onchange: (deal: Deal) => void;
    children: Snippet;
  }

  const { deal, outline, kit, onchange, children }: Props = $props();
  let selected = $state<Tile>();
  /** A tile that was just put down can be turned, but a tap on another picks that one instead of swapping. */
  let isLifted = $state(false);

  const cell = $derived(selected && cellOf(deal, selected));
  const tiles = $derived(Object.fromEntries(occupied(deal.board).map(([at, dealt]) => [at, seenOf(dealt)])));
  const box = $derived(kit.filter((tile) => placeOf(deal, tile) === 'box'));
  const goals = $derived(outline.sides.map(({ goal }) => ({ cells: goal, faint: true })));

  /** The way that the tile's owner looks, if it has one. */
  function facing(tile: Tile): Facing {
    return outline.sides.find(({ colours }) => colours.some((colour) => tile.startsWith(colour)))?.forward ?? 'n';
  }

  function move(tile: Tile, to: Place): void {
    onchange(moved(deal, tile, to, facing(tile)));
    [selected, isLifted] = [to === 'box' ? undefined : tile, false];
    playSound('move');
  }

  /** A tile that is let go on neither the board nor a tray stays where it was. */
  function drop(tile: Tile, cell: Cell | undefined, element: Element | null): void {
    const tray = element?.closest<HTMLElement>('[data-tray]')?.dataset.tray;
    const stock = Number(tray);
    const under = element?.closest<HTMLElement>('[data-tile]')?.dataset.tile;
    const depth = deal.stocks[stock]?.findIndex((other) => other === under) ?? 0;
    if (cell) move(tile, { cell });
    else if (tray) move(tile, tray === 'box' ? tray : { stock, depth: Math.max(depth, 0) });
  }

  function alter(change: (tile: Tile) => Deal): void {
    if (selected) onchange(change(selected));
    isLifted = false;
  }

  function pick(there: Tile | undefined, place?: Place): void {
    if (selected && selected !== there && isLifted && place) move(selected, place);
    else [selected, isLifted] = there === selected && isLifted ? [undefined, false] : [there, there !== undefined];
  }
</script>

<div class="editor">
  <div class="board">
    <Board
      {tiles}
      marks={{
        area: outline.sides.flatMap(({ area }) => area),
        goals,
        selected: isLifted ? cell : undefined,
        last: cell ? [cell] : [],
      }}
      onpick={(cell) => pick(deal.board[cell] && nameOf(deal.board[cell]), { cell })}
      ondrop={(from, cell, element) => deal.board[from] && drop(nameOf(deal.board[from]), cell, element)}
    />
  </div>
  <div class="stack">
    <p class="unseen" role="status">{selected && describeTile(seenOf((cell && deal.board[cell]) ?? selected))}</p>
    <div class="row tools" role="group" aria-label={t('arrange-tools')}>
      <button
        class="button"
        disabled={!cell || deal.board[cell]?.startsWith('?')}
        data-repeat
        onclick={() => alter((tile) => rotated(deal, tile))}
      >
        <Icon name="rotate" />{t('arrange-tools.turn')}
      </button>
      <button class="button" disabled={!cell} onclick={() => alter((tile) => flipped(deal, tile, facing(tile)))}>
        <Icon name="swap" />{t('arrange-tools.flip')}
      </button>
      <button
        class="button"
        disabled={!selected || box.includes(selected)}
        onclick={() => selected && move(selected, 'box')}
      >
        <Icon name="close" />{t('arrange-tools.remove')}
      </button>
      {#each deal.stocks.keys() as stock (stock)}
        <button class="button" disabled={!selected} onclick={() => selected && move(selected, { stock, depth: 0 })}>
          <Icon name="download" />{t('arrange-tools.stock', { stocks: deal.stocks.length, number: stock + 1 })}
        </button>
      {/each}
    </div>
    {#each deal.stocks as tiles, stock (stock)}
      <Tray
        title={t('arrange-stock', { stocks: deal.stocks.length, number: stock + 1, count: tiles.length })}
        place={stock}
        {tiles}
        {selected}
        onpick={(tile) => pick(tile, { stock, depth: tiles.indexOf(tile) })}
        ondrop={drop}
      />
    {/each}
    <Tray
      title={t('arrange-box', { count: box.length })}
      place="box"
      tiles={box}
      {selected}
      onpick={pick}
      ondrop={drop}
    />
    {@render children()}
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 10px 32px;
    --board-height: max(300px, 100svh - 300px);
  }

  .tools {
    gap: 4px;
  }

  .tools button {
    flex: auto;
    gap: 4px;
    padding: 4px 6px;
    font-size: 0.8125rem;
  }

  @media (min-width: 760px) {
    .editor {
      grid-template-columns: 1fr 1fr;
      --board-height: max(320px, 100svh - 190px);
    }

    .board {
      position: sticky;
      top: 8px;
    }

    .tools button {
      font-size: 0.9375rem;
    }
  }
</style>
