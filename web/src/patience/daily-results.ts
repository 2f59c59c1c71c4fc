import { fields } from '../storage/stored.svelte';

export const DAY = 24 * 60 * 60 * 1000;

/** One patience's daily deal, as this player has played it. */
export interface Entry {
  game: string;
  /** Days since 1 January 1970. */
  day: number;
  /** Where it is being played. */
  table: string;
  par: number | null;
  helped: boolean;
  /** The solver was asked to play it out, so solving it no longer counts. */
  shown: boolean;
  solved: boolean;
  /** The fewest moves in which it was solved without help. */
  moves: number | null;
}

interface Achievements {
  /** Days solved in a row, up to today or, while today's deal is still open, up to yesterday. */
  streak: number;
  longest: number;
  /** The unhelped win that came nearest to its par, or beat it by most. */
  best: Entry | undefined;
}

/** The number of a date in the player's own calendar, so that the deal changes at their midnight. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

export function reviveResults(data: unknown): Entry[] {
  const count = (value: unknown): number | null =>
    typeof value === 'number' && Number.isInteger(value) ? value : null;
  return (Array.isArray(data) ? data : []).map(fields).flatMap(({ game, table, ...rest }) => {
    const day = count(rest.day);
    if (typeof game !== 'string' || typeof table !== 'string' || day === null) return [];
    const flags = { helped: rest.helped === true, shown: rest.shown === true, solved: rest.solved === true };
    return [{ game, day, table, par: count(rest.par), moves: count(rest.moves), ...flags }];
  });
}

/** The entry once its table has come so far. `wonIn` is the number of moves, if the game is solved. */
export function advanced(entry: Entry, now: { helped: boolean; wonIn?: number; par?: number }): Entry {
  const helped = entry.helped || now.helped;
  const wonIn = entry.shown ? undefined : now.wonIn;
  const moves = wonIn === undefined || helped ? entry.moves : Math.min(wonIn, entry.moves ?? wonIn);
  return { ...entry, par: now.par ?? entry.par, helped, solved: entry.solved || wonIn !== undefined, moves };
}

/** One entry for a deal that was played on two devices. */
export function joined(one: Entry, other: Entry): Entry {
  const moves = [one.moves ?? [], other.moves ?? []].flat();
  return {
    ...(other.solved && !one.solved ? other : one),
    par: one.par ?? other.par,
    helped: one.helped || other.helped,
    shown: one.shown || other.shown,
    moves: moves.length > 0 ? Math.min(...moves) : null,
  };
}

export function achievements(results: readonly Entry[], game: string, today: number): Achievements {
  const solved = results.filter((entry) => entry.game === game && entry.solved).sort((a, b) => a.day - b.day);
  const runs = new Map<number, number>();
  for (const { day } of solved) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const overPar = ({ moves, par }: Entry): number => (moves ?? 0) - (par ?? 0);
  const [best] = solved.filter(({ moves }) => moves !== null).sort((a, b) => overPar(a) - overPar(b));
  return { streak: runs.get(today) ?? runs.get(today - 1) ?? 0, longest: Math.max(0, ...runs.values()), best };
}
