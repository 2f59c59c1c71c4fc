import type { Move, Proof, SolverVerdict } from '../api/wire';

/** How many answers are kept, so that an undo seldom has to ask again. */
const REMEMBERED = 200;

/** What the solver said about the position after some moves. */
export interface Finding {
  after: readonly Move[];
  said: SolverVerdict;
  /** The solver was asked for a short solution, not just any. */
  isShort: boolean;
}

export type Outlook = { is: 'winnable' | 'unknown' } | { is: 'lost'; proof: Proof };

export function startsWith(moves: readonly Move[], start: readonly Move[]): boolean {
  return start.every((move, ply) => moves[ply] === move);
}

/** The first finding is kept for good, since it is usually about the deal itself. */
export function remember(findings: readonly Finding[], finding: Finding): Finding[] {
  return [...findings, finding].filter((_, index, all) => index === 0 || index > all.length - REMEMBERED);
}

/** The shortest known way to win after `moves`. Always taking the shortest means that hints never go in circles. */
export function wayToWin(findings: readonly Finding[], moves: readonly Move[]): Move[] | undefined {
  const lines = findings.flatMap(({ after, said }) => (said.verdict === 'solvable' ? [[...after, ...said.moves]] : []));
  const [shortest] = lines.filter((line) => startsWith(line, moves)).sort((a, b) => a.length - b.length);
  return shortest?.slice(moves.length);
}

/** A position on the way to a win is winnable, and one that follows a lost position is lost. Nothing else follows. */
export function outlookOf(findings: readonly Finding[], moves: readonly Move[]): Outlook | undefined {
  if (wayToWin(findings, moves)) return { is: 'winnable' };
  const earlier = findings.filter(({ after }) => startsWith(moves, after));
  for (const { said } of earlier) if (said.verdict === 'unsolvable') return { is: 'lost', proof: said.proof };
  return earlier.some(({ after }) => after.length === moves.length) ? { is: 'unknown' } : undefined;
}
