import type { Profile, View } from '../api/wire';

const STALLS: readonly View['cause'][] = ['no-progress', 'all-passed', 'turn-limit', 'agreed'];

type Ended = Pick<View, 'cause' | 'result'> & { seats: { person: boolean }[] };

/** Whether a game has just suffered from a flaw that its ruleset's remedy mends. */
export function remedyMatters(
  { flaws, favoured }: Pick<Profile, 'flaws' | 'favoured'>,
  { cause, result, seats }: Ended,
): boolean {
  const places = result && 'places' in result ? result.places : [];
  const isDrawn = places.length > 1 && places.every((place) => place === 1);
  const hasFavouriteWon = favoured.some((seat) => places[seat - 1] === 1);
  const hasPersonLost = seats.some(({ person }, index) => person && (places[index] ?? 1) > 1);
  return flaws.some((flaw) =>
    flaw === 'lopsided' ? hasFavouriteWon && hasPersonLost : isDrawn || STALLS.includes(cause),
  );
}
