import type { Cell, Facing, Move } from './wire';

/** Stands for the held tile where a move's source is named. */
export const HELD = 'held';

/** The moves that name no cell. */
export const WORDS: readonly Move[] = ['draw', 'keep', 'drop', 'pass', 'swap'];

/** A written move taken apart. */
export interface Parts {
  move: Move;
  kind: 'word' | 'open' | 'lay' | 'travel' | 'exit' | 'take' | 'pair';
  /** What the player picks first: a cell, the name of a tile in the hand, or `HELD`. */
  source?: string;
  /** Where the tile lands, or the other tile of a pair. */
  to?: Cell;
  facing?: Facing;
}

const CELL = '[A-H]\\d';
const FORMS: readonly [Parts['kind'], RegExp][] = [
  ['open', new RegExp(`^\\?(?<source>${CELL})$`)],
  ['lay', new RegExp(`^(?<source>[RYGB]\\d{4})?@(?<to>${CELL})(?<facing>[nesw])$`)],
  ['travel', new RegExp(`^(?<source>${CELL})-(?<to>${CELL})(?<facing>[nesw])?$`)],
  ['exit', new RegExp(`^(?<source>${CELL})-off$`)],
  ['take', new RegExp(`^x(?<source>${CELL})$`)],
  ['pair', new RegExp(`^x(?<source>${CELL})(?<to>${CELL})$`)],
];

/** Reads a move as the referee writes it. */
export function partsOf(move: Move): Parts {
  for (const [kind, form] of FORMS) {
    const found = form.exec(move)?.groups;
    if (found)
      return { move, kind, source: found.source ?? HELD, to: found.to, facing: found.facing as Facing | undefined };
  }
  return { move, kind: 'word' };
}

export function isCell(source: string | undefined): source is Cell {
  return source?.length === 2;
}

/** The cells that a move names. */
export function cellsOf(move: Move): Cell[] {
  const { source, to } = partsOf(move);
  return [...new Set([source, to].filter(isCell))];
}

/** The move that puts a tile on a cell. */
export function landing(source: string, to: Cell, facing: Facing | ''): Move {
  if (isCell(source)) return `${source}-${to}${facing}`;
  return `${source === HELD ? '' : source}@${to}${facing}`;
}

export function pair(one: Cell, other: Cell): Move {
  return `x${[one, other].sort().join('')}`;
}
