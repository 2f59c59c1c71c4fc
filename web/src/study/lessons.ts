import { partsOf } from '../api/moves';
import type { Cell, Deal, Move, View } from '../api/wire';
import positions from './lessons.json' with { type: 'json' };

/** What the last move of a lesson has to do. Everything that is named must hold. */
interface Aim {
  /** A kind of move, or one that is a word. */
  kind?: string;
  from?: Cell;
  to?: Cell[];
  /** The letters of the ways that the tile may point. */
  facing?: string;
  /** The fewest tiles to take, and to turn over. */
  takes?: number;
  turns?: number;
  wins?: boolean;
}

/** A tiny position of a game, for its first seat. Its words are the message `lesson-GAME-NUMBER`. */
export interface Lesson {
  deal: Deal;
  /** Played before it begins. */
  opening: Move[];
  aim: Aim;
  /** One way to do it. No way may be longer. */
  answer: Move[];
}

/** By game. */
export const LESSONS = positions as unknown as Record<string, Lesson[]>;

export function isMet(
  { kind, from, to, facing, takes = 0, turns = 0, wins }: Aim,
  { last, standings, seats }: View,
): boolean {
  if (!last) return false;
  const parts = partsOf(last.move);
  const hasWon = standings[0]?.status === 'finished' || seats[0]?.verdict === 'won' || seats[0]?.verdict === 'solved';
  return [
    !kind || kind === parts.kind || kind === last.move,
    !from || from === parts.source,
    !to || to.some((cell) => cell === parts.to),
    !facing || facing.includes(parts.facing ?? '?'),
    (last.taken?.length ?? 0) >= takes,
    (last.turned?.length ?? 0) >= turns,
    !wins || hasWon,
  ].every(Boolean);
}
