import type { Seat, SeatVerdict, View } from '../api/wire';

type Verdict = SeatVerdict | 'winners' | 'cancelled';

/** What the table says a result means to the one seat that this device plays. With none or several, there are winners to name. */
export function verdictOf({ seats }: Pick<View, 'seats'>, seat: Seat | undefined): Verdict {
  const verdict = seats[(seat ?? 1) - 1]?.verdict ?? 'cancelled';
  return seat === undefined && ['won', 'shared', 'placed', 'lost'].includes(verdict) ? 'winners' : verdict;
}

export function isHappy(verdict: Verdict): boolean {
  return ['solved', 'won', 'shared', 'winners'].includes(verdict);
}
