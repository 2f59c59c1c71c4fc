import { splitName } from '../rules/names';
import type { Summary } from './summary';

interface Tally {
  played: number;
  /** Games won and patiences solved. */
  won: number;
  drawn: number;
  /** The strongest computer beaten without help. */
  bestLevel: number | null;
}

export interface Statistics extends Tally {
  /** Wins in a row: up to now, and at best. */
  streak: number;
  bestStreak: number;
  /** The most played first. House games go together, under the empty name. */
  byGame: (Tally & { game: string })[];
}

const isWon = ({ outcome }: Summary): boolean => outcome === 'won' || outcome === 'shared' || outcome === 'solved';

function tally(games: readonly Summary[]): Tally {
  const beaten = games.flatMap((game) => (isWon(game) && !game.helped ? (game.level ?? []) : []));
  return {
    played: games.length,
    won: games.filter(isWon).length,
    drawn: games.filter(({ outcome }) => outcome === 'drawn').length,
    bestLevel: beaten.length > 0 ? Math.max(...beaten) : null,
  };
}

/** Counts one person's own finished games, given the last played first. */
export function statistics(all: readonly Summary[]): Statistics {
  const games = all.filter(({ outcome, imported, uncounted }) => outcome && outcome !== 'played' && !imported && !uncounted);
  let [streak, bestStreak] = [0, 0];
  for (const game of games.toReversed()) {
    streak = isWon(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const numberOf = ({ game }: Summary): string => splitName(game ?? '').game;
  const byGame = [...new Set(games.map(numberOf))].map((game) => ({ game, ...tally(games.filter((one) => numberOf(one) === game)) }));
  return { ...tally(games), streak, bestStreak, byGame: byGame.sort((a, b) => b.played - a.played) };
}
