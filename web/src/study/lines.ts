import type { Move } from '../api/wire';
import { replaced } from '../ui/lists';

/** The moves being studied, as whole lines from the deal, and the place in them that is shown. The first is the main line. */
export interface Lines {
  all: readonly (readonly Move[])[];
  line: number;
  ply: number;
  /** The main line is a game as it was played, so nothing is added to it. */
  isPlayed: boolean;
}

/** Keeps a link short enough to send. */
export const MOST_LINES = 100;

function shared(one: readonly Move[], other: readonly Move[]): number {
  const parting = one.findIndex((move, ply) => other[ply] !== move);
  return parting < 0 ? one.length : parting;
}

export function shownMoves({ all, line, ply }: Lines): Move[] {
  return all[line]?.slice(0, ply) ?? [];
}

/** How many of a line's moves belong to the lines before it. */
export function branching({ all }: Lines, line: number): number {
  return Math.max(0, ...all.slice(0, line).map((earlier) => shared(earlier, all[line] ?? [])));
}

/** The lines once these moves are shown: within a known line, at the end of one, or as a new one. */
export function reaching(lines: Lines, moves: readonly Move[]): Lines {
  const { all, line, isPlayed } = lines;
  const find = (test: (known: readonly Move[], index: number) => boolean): number | undefined =>
    [line, ...all.keys()].find((index) => test(all[index] ?? [], index));
  const within = find((known) => shared(moves, known) === moves.length);
  if (within !== undefined) return { ...lines, line: within, ply: moves.length };
  const extended = find((known, index) => shared(known, moves) === known.length && !(isPlayed && index === 0));
  if (extended !== undefined)
    return { ...lines, all: replaced(all, extended, moves), line: extended, ply: moves.length };
  return { ...lines, all: [...all, moves], line: all.length, ply: moves.length };
}

export function without(lines: Lines, line: number): Lines {
  const all = replaced(lines.all, line);
  return reaching(
    { ...lines, all, line: 0, ply: 0 },
    shownMoves(lines).slice(0, lines.line === line ? branching(lines, line) : undefined),
  );
}

/** The lines of a game record, whose field `lines` may hold the side lines, and `played` say that the main one is a game. */
export function readLines(record: Record<string, unknown>, line: number, ply: number): Lines {
  // The referee checks a line when it is shown.
  const moves = (data: unknown): Move[] => (Array.isArray(data) ? (data.map(String) as Move[]) : []);
  const all = [record.moves, ...(Array.isArray(record.lines) ? record.lines.slice(0, MOST_LINES) : [])].map(moves);
  const known = all[line] ? line : 0;
  const length = all[known]?.length ?? 0;
  return {
    all,
    line: known,
    ply: Number.isInteger(ply) && ply >= 0 ? Math.min(ply, length) : length,
    isPlayed: record.played === true && all[0]?.length !== 0,
  };
}
