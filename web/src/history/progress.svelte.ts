import { SvelteMap } from 'svelte/reactivity';
import { backend, Problem } from '../api';
import { isFinished, isOpen } from '../api/sitters';
import type { Seat, View } from '../api/wire';
import { LONG_AGO } from '../storage/removal';
import { forgetGame, rememberGame } from './games';
import { summarise, type Summary } from './summary';

export type Status = 'invited' | 'yours' | 'rematch' | 'asked' | 'paused' | 'theirs' | 'gathering' | 'resume' | 'unseated' | 'gone';

/** Whether other people are waiting for the player. */
export const isAwaited = (status: Status): boolean => ['invited', 'yours', 'rematch', 'asked', 'paused'].includes(status);

function statusOf(view: View, mine: readonly Seat[], isInvited: boolean): Status {
  const isMine = (seat: Seat | null): boolean => seat !== null && mine.includes(seat);
  const isGathering = view.seats.some(isOpen);
  if (mine.length === 0) return isInvited && isGathering ? 'invited' : 'unseated';
  if (isGathering) return 'gathering';
  if (view.local) return 'resume';
  if (view.paused) return 'paused';
  if (view.awaited.some(isMine)) return 'asked';
  if (isMine(view.seat) || (view.result && view.match?.ready.some(isMine) === false)) return 'yours';
  // Only a rematch seats somebody before the table has had an event.
  return view.version === view.ply && !view.movers.some(isMine) ? 'rematch' : 'theirs';
}

/** How the games in progress stand now. */
export class Progress {
  readonly #known = new SvelteMap<string, { view?: View; status: Status }>();

  of({ id, invited }: Summary): { view?: View; status: Status } {
    return this.#known.get(id) ?? { status: invited ? 'invited' : 'resume' };
  }

  async refresh({ id, invited }: Summary): Promise<void> {
    try {
      const [view, mine] = await Promise.all([backend.view(id), backend.seatsAt(id)]);
      this.#known.set(id, { view, status: statusOf(view, mine, invited === true) });
      // It may have ended while the player was away, or without them.
      if (isFinished(view) && mine.length > 0) rememberGame(summarise(id, view, await backend.outline(id), mine, Date.now()));
      else if (isFinished(view)) forgetGame(id, invited ? LONG_AGO : Date.now());
    } catch (error) {
      if (Problem.isTableGone(error)) this.#known.set(id, { status: 'gone' });
    }
  }
}
