import type { Group, Outline, Seat } from '../api/wire';
import { t } from '../words/words.svelte';
import type { Stage } from './stage.svelte';

export const GROUP_COLOURS: Record<Group, string> = { R: '#d4432b', Y: '#e0a800', G: '#278552', B: '#2b60c8' };
/** Each is dark enough to carry a white numeral. */
export const SEAT_COLOURS = ['#c93c20', '#2b60c8', '#1f7a49', '#8a3fb8', '#946200', '#0b7581', '#bb2d73', '#595f66'];

/** The colour of a seat's tiles if they have just one, else one of its own. */
export function seatColour(outline: Outline, seat: Seat): string {
  const [group, other] = outline.sides[seat - 1]?.colours ?? [];
  return group && !other ? GROUP_COLOURS[group] : (SEAT_COLOURS[seat - 1] ?? 'gray');
}

/** Whether a tile's own colour fails to tell at a glance whose it is. */
export function needsOwnerMarks({ owned_by_arrows, sides }: Outline): boolean {
  return sides.length > 1 && (owned_by_arrows || sides.some(({ colours }) => colours.length > 1));
}

/** The one seat that this device plays, if it plays just one. */
export function soleSeat({ sitting }: Stage): Seat | undefined {
  return sitting.seats.length === 1 ? sitting.seats[0] : undefined;
}

export function seatName(stage: Stage, seat: Seat): string {
  const { seats } = stage.view;
  const computers = seats.filter(({ person, bot }) => !person && bot !== null);
  const sitter = seats[seat - 1];
  if (sitter?.name) return sitter.name;
  if (sitter && computers.includes(sitter)) return computers.length > 1 ? t('play-computer.numbered', { seat }) : t('play-computer');
  return seat === soleSeat(stage) ? t('play-you') : t('play-player', { seat });
}

/** The heading for the game's score, if it keeps one. */
export function scoreName({ score }: Outline): string | undefined {
  if (!score) return undefined;
  const isPenalty = score.best === 'fewest' && (score.count === 'points' || score.count === 'taken');
  return t('play-score', { count: isPenalty ? 'penalties' : score.in_area ? 'across' : score.count });
}
