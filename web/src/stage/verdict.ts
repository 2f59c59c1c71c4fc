import type { GameResult, Outline, Seat } from '../api/wire';

type Verdict = 'solved' | 'unsolved' | 'draw' | 'won' | 'shared' | 'placed' | 'lost' | 'winners';

/** What a result means to the one seat that this device plays. With none or several, there are only winners to name. */
export function verdictOf(result: GameResult, { sides }: Pick<Outline, 'sides'>, seat: Seat | undefined): Verdict {
  if ('solved' in result) return result.solved ? 'solved' : 'unsolved';
  const { places } = result;
  if (places.every((place) => place === 1)) return 'draw';
  if (!seat) return 'winners';
  if (places[seat - 1] !== 1) return places[seat - 1] === Math.max(...places) ? 'lost' : 'placed';
  return places.every((place, index) => place > 1 || sides[seat - 1]?.team.includes(index + 1)) ? 'won' : 'shared';
}

export function isHappy(verdict: Verdict): boolean {
  return ['solved', 'won', 'shared', 'winners'].includes(verdict);
}
