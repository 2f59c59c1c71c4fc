import { t } from '../words/words.svelte';
import { FACINGS, neighbour, quartersBetween, turned, type Cell, type Facing } from './geometry';

/** What lies on the board, in the protocol's notation: `{ B1: 'R3131n', C1: '?G' }`. */
export type Tiles = Readonly<Partial<Record<Cell, string>>>;

/** What can be seen of a tile. */
export interface Look {
  /** The letter of its colour. */
  group: string;
  /** Absent if the tile is face-down. */
  face?: { name: string; facing: Facing; shows: Record<Facing, number> };
}

/** Reads `R1312e`, a back such as `?R`, or `R1312`, which is taken to point `otherwise`. */
export function lookOf(tile: string, otherwise: Facing = 'n'): Look {
  if (tile.startsWith('?')) return { group: tile.charAt(1) };
  const facing = FACINGS.find((known) => known === tile[5]) ?? otherwise;
  const digit = (side: Facing): number => Number(tile[1 + quartersBetween(facing, side)]);
  const shows = { n: digit('n'), e: digit('e'), s: digit('s'), w: digit('w') };
  return { group: tile.charAt(0), face: { name: tile.slice(0, 5), facing, shows } };
}

/** The sides on which `tile`, put on `cell`, would meet an equal digit or a different one. */
export function contacts(tiles: Tiles, cell: Cell, tile: string): { matches: Facing[]; clashes: Facing[] } {
  const found = { matches: [] as Facing[], clashes: [] as Facing[] };
  const own = lookOf(tile).face;
  for (const side of FACINGS) {
    const other = tiles[neighbour(cell, side) ?? ''];
    const against = other && lookOf(other).face?.shows[turned(side, 2)];
    if (own && against) found[own.shows[side] === against ? 'matches' : 'clashes'].push(side);
  }
  return found;
}

/** A tile in words: its colour, its arrow and its four digits. */
export function describeTile(tile: string): string {
  const { group, face } = lookOf(tile);
  const colour = t('board-colour', { group });
  if (!face) return t('board-back', { colour });
  if (tile === face.name) return t('board-loose-tile', { colour, ...face.shows });
  return t('board-tile', { colour, facing: t('board-facing', { facing: face.facing }), ...face.shows });
}
