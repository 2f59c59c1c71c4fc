import { isComputer, isFinished } from '../api/sitters';
import type { Seat, View } from '../api/wire';
import type { Stage } from './stage.svelte';

export function canUndo({ sitting, view }: Stage): boolean {
  return sitting.seats.some((seat) => view.seats[seat - 1]?.may_undo);
}

/** The seat that would resign: this device's one that is to move, or else its first that still plays. */
export function resigner({ sitting, view }: Stage): Seat | undefined {
  const playing = sitting.seats.filter(
    (seat) =>
      view.seats[seat - 1]?.left === null &&
      (view.match !== undefined || view.standings[seat - 1]?.status === 'playing'),
  );
  return isFinished(view) ? undefined : (playing.find((seat) => seat === view.seat) ?? playing[0]);
}

export function canResign(stage: Stage): boolean {
  return resigner(stage) !== undefined;
}

/** The seat that may offer to stop at a table on one device. An online table has this in its own dialog. */
export function stopper({ sitting, view }: Stage): Seat | undefined {
  return view.local && !view.offer ? sitting.seats.find((seat) => view.seats[seat - 1]?.may_stop) : undefined;
}

/** People who play each other online get no help until their game is over. */
export function isContest({ local, seats }: View): boolean {
  return !local && seats.filter((sitter) => !isComputer(sitter)).length > 1;
}

export function canAnalyse({ sitting, view, outline }: Stage): boolean {
  return (
    isFinished(view) ||
    (sitting.seats.length > 0 && !isContest(view) && (view.result !== null || !outline.secret_hands))
  );
}
