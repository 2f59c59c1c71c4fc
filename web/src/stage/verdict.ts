import type { GameResult, Seat, SeatResult, View } from '../api/wire';

type Headline =
  | SeatResult
  | 'winners'
  | 'cancelled'
  | 'won-together'
  | 'lost-together'
  | `deal-${'won' | 'lost' | 'drawn' | 'winners'}`;

/** What the table says a result means to the one seat that this device plays. With none or several, there are winners to name. */
export function verdictOf(
  { seats, result, match }: Pick<View, 'seats' | 'result' | 'match'>,
  seat: Seat | undefined,
): Headline {
  if (result && match && !match.over) return dealVerdict(result, seat);
  const verdict = seats[(seat ?? 1) - 1]?.verdict ?? 'cancelled';
  if (result && 'solved' in result && (verdict === 'won' || verdict === 'lost')) return `${verdict}-together`;
  return seat === undefined && ['won', 'shared', 'placed', 'lost'].includes(verdict) ? 'winners' : verdict;
}

function dealVerdict(result: GameResult, seat: Seat | undefined): Headline {
  if ('solved' in result) return result.solved ? 'deal-won' : 'deal-lost';
  if (result.places.every((place) => place === 1)) return 'deal-drawn';
  return seat !== undefined && result.places[seat - 1] === 1 ? 'deal-won' : 'deal-winners';
}

export function isHappy(verdict: Headline): boolean {
  return ['solved', 'won', 'shared', 'winners', 'won-together', 'deal-won'].includes(verdict);
}
