import type { Sitting } from '../api/sitting.svelte';
import type { Seat, Sitter, View } from '../api/wire';
import { t } from '../words/words.svelte';

export function seatsWhere(view: View, test: (sitter: Sitter, seat: Seat) => boolean): Seat[] {
  return view.seats.flatMap((sitter, index) => (test(sitter, index + 1) ? index + 1 : []));
}

export const isOpen = ({ person, bot }: Sitter): boolean => !person && bot === null;

/** A person is playing the seat now, and so has a say in offers. */
export const isInPerson = ({ person, bot, left }: Sitter): boolean => person && bot === null && left === null;

/** This device's seats that pass a test. */
export function ownSeats({ view, seats }: Sitting, test: (sitter: Sitter) => boolean): Seat[] {
  return view ? seatsWhere(view, (sitter, seat) => seats.includes(seat) && test(sitter)) : [];
}

export function nameAt(view: View, seat: Seat): string {
  const sitter = view.seats[seat - 1];
  if (sitter?.person) return sitter.name || t('online-player', { seat });
  return sitter?.bot ? t('seat-computer-level', { level: sitter.bot }) : t('online-free-seat');
}

/** The last part of the message `online-presence` that fits a person's seat. */
export function presence({ left, bot, connected }: Sitter): string {
  return left ?? (bot ? 'stand-in' : connected ? 'here' : 'away');
}
