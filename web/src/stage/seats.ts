import { isComputer } from '../api/sitters';
import type { Outline, Seat } from '../api/wire';
import { colourOf } from '../board/colours';
import { dyeOfSide, faceFor } from '../board/face';
import { settings } from '../storage/settings';
import { t } from '../words/words.svelte';
import type { Stage } from './stage.svelte';

/** The number of whoever is in a seat. It stays theirs when the seats move round. */
export function participantAt({ view }: Stage, seat: Seat): number {
  return view.seats[seat - 1]?.participant ?? seat;
}

export function seatColour(stage: Stage, seat: Seat): string {
  const { outline } = stage;
  const side = outline.sides[seat - 1];
  const dye = dyeOfSide(faceFor(settings.value.face, outline), side);
  return colourOf(participantAt(stage, seat), dye ? [dye] : (side?.colours ?? []));
}

/** The one seat that this device plays, if it plays just one. */
export function soleSeat({ sitting }: Stage): Seat | undefined {
  return sitting.seats.length === 1 ? sitting.seats[0] : undefined;
}

export function seatName(stage: Stage, seat: Seat): string {
  const { seats } = stage.view;
  const computers = seats.filter(isComputer);
  const sitter = seats[seat - 1];
  const number = participantAt(stage, seat);
  if (sitter?.name) return sitter.name;
  if (sitter && computers.includes(sitter))
    return computers.length > 1 ? t('play-computer.numbered', { number }) : t('play-computer');
  return seat === soleSeat(stage) ? t('play-you') : t('play-player', { number });
}

/** The heading for the game's score, if it keeps one. */
export function scoreName({ score }: Outline): string | undefined {
  if (!score) return undefined;
  const isPenalty = score.best === 'fewest' && (score.count === 'points' || score.count === 'taken');
  return t('play-score', { count: isPenalty ? 'penalties' : score.in_area ? 'across' : score.count });
}

/** The outline once two seats have changed sides. */
export function withSidesSwapped(outline: Outline): Outline {
  return { ...outline, sides: [...outline.sides].reverse().map((side, index) => ({ ...side, team: [index + 1] })) };
}
