import type { Cell, Deal, Facing, Tile } from '../api/wire';
import { CELLS, FACINGS, turned } from '../board/geometry';
import { fields } from '../storage/stored.svelte';

/** Somewhere to put a tile: on a cell, at a depth in a stock (0 is its top), or back in the box. */
export type Place = { cell: Cell } | { stock: number; depth: number } | 'box';

/** `R1312` of `R1312e` or `?R1312`. */
export function nameOf(dealt: string): Tile {
  return dealt.replace('?', '').slice(0, 5);
}

export function cellOf(deal: Deal, tile: Tile): Cell | undefined {
  return Object.entries(deal.board).find(([, dealt]) => nameOf(dealt) === tile)?.[0];
}

export function placeOf(deal: Deal, tile: Tile): Place {
  const cell = cellOf(deal, tile);
  const stock = deal.stocks.findIndex((tiles) => tiles.includes(tile));
  if (cell) return { cell };
  return stock < 0 ? 'box' : { stock, depth: deal.stocks[stock]?.indexOf(tile) ?? 0 };
}

function without(deal: Deal, tile: Tile): Deal {
  return {
    board: Object.fromEntries(Object.entries(deal.board).filter(([, dealt]) => nameOf(dealt) !== tile)),
    stocks: deal.stocks.map((tiles) => tiles.filter((other) => other !== tile)),
  };
}

function put(deal: Deal, dealt: string, place: Place): Deal {
  if (place === 'box') return deal;
  if ('cell' in place) return { ...deal, board: { ...deal.board, [place.cell]: dealt } };
  return {
    ...deal,
    stocks: deal.stocks.map((tiles, stock) =>
      stock === place.stock ? [...tiles.slice(0, place.depth), nameOf(dealt), ...tiles.slice(place.depth)] : tiles,
    ),
  };
}

/** Moves a tile. One that lay on that cell takes its old place, and one that is new to the board points `facing`. */
export function moved(deal: Deal, tile: Tile, to: Place, facing: Facing = 'n'): Deal {
  const dealt = deal.board[cellOf(deal, tile) ?? ''] ?? tile + facing;
  const rest = without(deal, tile);
  const ousted = to !== 'box' && 'cell' in to ? rest.board[to.cell] : undefined;
  return put(ousted ? put(rest, ousted, placeOf(deal, tile)) : rest, dealt, to);
}

/** A quarter turn clockwise, for a face-up tile on the board. */
export function rotated(deal: Deal, tile: Tile): Deal {
  const cell = cellOf(deal, tile);
  const facing = FACINGS.find((known) => deal.board[cell ?? ''] === tile + known);
  return cell && facing ? put(deal, tile + turned(facing, 1), { cell }) : deal;
}

export function flipped(deal: Deal, tile: Tile, facing: Facing): Deal {
  const cell = cellOf(deal, tile);
  return cell ? put(deal, deal.board[cell]?.startsWith('?') ? tile + facing : `?${tile}`, { cell }) : deal;
}

/** A stored deal, if it is one: known cells, tiles in their notation, and none twice. */
export function reviveDeal(data: unknown): Deal | undefined {
  const { board, stocks } = fields(data);
  if (!Array.isArray(stocks) || !stocks.every(Array.isArray)) return undefined;
  const deal = { board: fields(board), stocks } as Deal;
  const names = [...Object.values(deal.board), ...deal.stocks.flat()].map(String).map(nameOf);
  const isSound =
    Object.entries(deal.board).every(
      ([cell, dealt]) => CELLS.includes(cell) && /^\?[RYGB][1-3]{4}$|^[RYGB][1-3]{4}[nesw]$/.test(dealt),
    ) && deal.stocks.flat().every((tile) => /^[RYGB][1-3]{4}$/.test(tile));
  return isSound && new Set(names).size === names.length ? deal : undefined;
}
