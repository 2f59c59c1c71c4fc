import { FACINGS, groupOf, isCell, isFacing, isTile, nameOf, occupied, pointing, type SeenTile } from '../api/notation';
import type { Cell, Deal, Dealt, Facing, Piece, Tile } from '../api/wire';
import { turned } from '../board/geometry';
import { fields } from '../storage/stored.svelte';

/** Somewhere to put a tile: on a cell, at a depth in a stock (0 is its top), or back in the box. */
export type Place = { cell: Cell } | { stock: number; depth: number } | 'box';

/** A face-down tile shows only its back. */
export function seenOf(dealt: Tile | Dealt): SeenTile {
  return dealt.startsWith('?') ? `?${groupOf(nameOf(dealt))}` : (dealt as Tile | Piece);
}

export function cellOf(deal: Deal, tile: Tile): Cell | undefined {
  return occupied(deal.board).find(([, dealt]) => nameOf(dealt) === tile)?.[0];
}

export function placeOf(deal: Deal, tile: Tile): Place {
  const cell = cellOf(deal, tile);
  const stock = deal.stocks.findIndex((tiles) => tiles.includes(tile));
  if (cell) return { cell };
  return stock < 0 ? 'box' : { stock, depth: deal.stocks[stock]?.indexOf(tile) ?? 0 };
}

function without(deal: Deal, tile: Tile): Deal {
  return {
    board: Object.fromEntries(occupied(deal.board).filter(([, dealt]) => nameOf(dealt) !== tile)),
    stocks: deal.stocks.map((tiles) => tiles.filter((other) => other !== tile)),
  };
}

function put(deal: Deal, dealt: Dealt, place: Place): Deal {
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
  const cell = cellOf(deal, tile);
  const dealt = (cell && deal.board[cell]) ?? pointing(tile, facing);
  const rest = without(deal, tile);
  const ousted = to !== 'box' && 'cell' in to ? rest.board[to.cell] : undefined;
  return put(ousted ? put(rest, ousted, placeOf(deal, tile)) : rest, dealt, to);
}

/** A quarter turn clockwise, for a face-up tile on the board. */
export function rotated(deal: Deal, tile: Tile): Deal {
  const cell = cellOf(deal, tile);
  const facing = cell && FACINGS.find((known) => deal.board[cell] === pointing(tile, known));
  return cell && facing ? put(deal, pointing(tile, turned(facing, 1)), { cell }) : deal;
}

export function flipped(deal: Deal, tile: Tile, facing: Facing): Deal {
  const cell = cellOf(deal, tile);
  return cell ? put(deal, deal.board[cell]?.startsWith('?') ? pointing(tile, facing) : `?${tile}`, { cell }) : deal;
}

/** A stored deal, if it is one: known cells, tiles in their notation, and none twice. */
export function reviveDeal(data: unknown): Deal | undefined {
  const { board, stocks } = fields(data);
  if (!Array.isArray(stocks) || !stocks.every(Array.isArray)) return undefined;
  const deal = { board: fields(board), stocks } as Deal;
  const isSound =
    occupied(deal.board).every(([cell, dealt]) => isCell(cell) && isDealt(dealt)) && deal.stocks.flat().every(isTile);
  if (!isSound) return undefined;
  const names = [...Object.values(deal.board), ...deal.stocks.flat()].map(nameOf);
  return new Set(names).size === names.length ? deal : undefined;
}

function isDealt(text: unknown): text is Dealt {
  if (typeof text !== 'string') return false;
  return text.startsWith('?') ? isTile(text.slice(1)) : isTile(text.slice(0, -1)) && isFacing(text.slice(-1));
}
