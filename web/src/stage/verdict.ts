import type { Seat, SeatVerdict, View } from '../api/wire';

type Verdict = SeatVerdict | 'winners' | 'cancelled' | 'won-together' | 'lost-together';

/** What the table says a result means to the one seat that this device plays. With none or several, there are winners to name. */
export function verdictOf({ seats, result }: Pick<View, 'seats' | 'result'>, seat: Seat | undefined): Verdict {
  const verdict = seats[(seat ?? 1) - 1]?.verdict ?? 'cancelled';
  if (result && 'solved' in result && (verdict === 'won' || verdict === 'lost')) return `${verdict}-together`;
  return seat === undefined && ['won', 'shared', 'placed', 'lost'].includes(verdict) ? 'winners' : verdict;
}

export function isHappy(verdict: Verdict): boolean {
  return ['solved', 'won', 'shared', 'winners', 'won-together'].includes(verdict);
}
