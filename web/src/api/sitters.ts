import type { Seat, Sitter, View } from './wire';

export function seatsWhere(view: View, test: (sitter: Sitter, seat: Seat) => boolean): Seat[] {
  return view.seats.flatMap((sitter, index) => (test(sitter, index + 1) ? index + 1 : []));
}

/** Nobody has taken the seat yet. */
export const isOpen = ({ person, bot }: Sitter): boolean => !person && bot === null;

/** The seat is the computer's own, and not a person's for whom it stands in. */
export const isComputer = ({ person, bot }: Sitter): boolean => !person && bot !== null;

/** A person is playing the seat now, and so has a say in offers. */
export const isInPerson = ({ person, bot, left }: Sitter): boolean => person && bot === null && left === null;

/** Whether there is nothing left to play at a table. Between the deals of a match its view has a result too. */
export function isFinished({ result, match }: Pick<View, 'result' | 'match'>): boolean {
  return result !== null && (match?.over ?? true);
}
