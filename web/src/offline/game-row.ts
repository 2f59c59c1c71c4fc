import type { Entry } from '../api/wire';

export type Shelf = 'unfinished' | 'glanced' | 'finished' | 'removed';

/** An entry of the list of games with the keys of its indexes. This is a stored format. */
export interface Row {
  entry: Entry;
  shelf: Shelf;
  /** When it was last played, or removed. */
  time: number;
  game: string;
  isCounted: boolean;
  /** The level of the computer, if it was beaten without help, or 0. */
  beaten: number;
}

export const isWon = ({ outcome }: Entry): boolean => outcome === 'won' || outcome === 'shared' || outcome === 'solved';

function shelfOf({ removedAt, outcome, begun }: Entry): Shelf {
  if (removedAt !== undefined) return 'removed';
  if (outcome) return 'finished';
  return begun ? 'unfinished' : 'glanced';
}

export function rowOf(entry: Entry): Row {
  const { outcome, imported, uncounted, helped, level } = entry;
  const isCounted = outcome !== null && outcome !== 'played' && outcome !== 'cancelled' && !imported && !uncounted;
  const beaten = isCounted && isWon(entry) && !helped ? (level ?? 0) : 0;
  return { entry, shelf: shelfOf(entry), time: entry.removedAt ?? entry.at, game: entry.game ?? '', isCounted, beaten };
}
