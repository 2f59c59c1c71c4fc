import { seatsWhere } from '../api/sitters';
import type { Sitting } from '../api/sitting.svelte';
import type { Departure, Seat, Sitter, View } from '../api/wire';
import { t } from '../words/words.svelte';

/** This device's seats that pass a test. */
export function ownSeats({ view, seats }: Sitting, test: (sitter: Sitter) => boolean): Seat[] {
  return view ? seatsWhere(view, (sitter, seat) => seats.includes(seat) && test(sitter)) : [];
}

export function nameAt(view: View, seat: Seat): string {
  const sitter = view.seats[seat - 1];
  if (sitter?.person) return sitter.name || t('play-player', { number: sitter.participant });
  return sitter?.bot ? t('seat-computer-level', { level: sitter.bot }) : t('online-free-seat');
}

/** The last part of the message `online-presence` that fits a person's seat. */
export function presence({
  left,
  bot,
  connected,
  invited,
}: Sitter): Departure | 'invited' | 'stand-in' | 'here' | 'away' {
  if (invited) return 'invited';
  return left ?? (bot ? 'stand-in' : connected ? 'here' : 'away');
}
