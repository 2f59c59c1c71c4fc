import { FACINGS, groupOf, isBack, nameOf, type SeenTile } from '../api/notation';
import type { Cell, Facing, Group, Tile } from '../api/wire';
import { neighbour, quartersBetween, turned } from './geometry';

/** What lies on the board, in the protocol's notation: `{ B1: 'R3131n', C1: '?G' }`. */
export type Tiles = Readonly<Partial<Record<Cell, SeenTile>>>;

/** What can be seen of a tile. */
export interface Look {
  /** The letter of its colour. */
  group: Group;
  /** Absent if the tile is face-down. */
  face?: { name: Tile; facing: Facing; shows: Record<Facing, number> };
}

/** Reads `R1312e`, a back such as `?R`, or `R1312`, which is taken to point `otherwise`. */
export function lookOf(tile: SeenTile, otherwise: Facing = 'n'): Look {
  if (isBack(tile)) return { group: groupOf(tile) };
  const facing = FACINGS.find((known) => known === tile[5]) ?? otherwise;
  const digit = (side: Facing): number => Number(tile[1 + quartersBetween(facing, side)]);
  const shows = { n: digit('n'), e: digit('e'), s: digit('s'), w: digit('w') };
  return { group: groupOf(tile), face: { name: nameOf(tile), facing, shows } };
}

/** The sides on which `tile`, put on `cell`, would meet an equal digit or a different one. */
export function contacts(tiles: Tiles, cell: Cell, tile: SeenTile): { matches: Facing[]; clashes: Facing[] } {
  const found = { matches: [] as Facing[], clashes: [] as Facing[] };
  const own = lookOf(tile).face;
  for (const side of FACINGS) {
    const beside = neighbour(cell, side);
    const other = beside && tiles[beside];
    const against = other && lookOf(other).face?.shows[turned(side, 2)];
    if (own && against) found[own.shows[side] === against ? 'matches' : 'clashes'].push(side);
  }
  return found;
}
