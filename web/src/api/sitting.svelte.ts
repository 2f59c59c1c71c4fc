import { backend } from './index';
import { Problem } from './problem';
import { followRematch, forgetTickets, seatsHeldAt, ticketsFor } from './tickets';
import type { Command, Move, Outline, Seat, View } from './wire';

/** One table as this device follows it. Make it while a component starts: it lasts as long as the component. */
export class Sitting {
  readonly id: string;
  view = $state.raw<View>();
  outline = $state.raw<Outline>();
  /** When `view` arrived, by `performance.now()`, for running the clocks on. */
  viewTime = $state(0);
  /** False while news of the table is not getting through. */
  isLive = $state(true);
  /** Why the table cannot be shown at all. */
  problem = $state.raw<unknown>();

  constructor(id: string) {
    this.id = id;
    const tokens = $derived(ticketsFor(id).map(({ token }) => token).join(' '));
    void this.#load();
    $effect(() => {
      if (this.problem && !Problem.has(this.problem, 'unreachable')) return;
      return backend.watch(id, tokens ? tokens.split(' ') : [], {
        onView: (view) => this.#show(view),
        onConnection: (isLive) => {
          this.isLive = isLive;
          if (isLive && this.problem) void this.#load();
        },
      });
    });
  }

  /** The seats that this device plays. */
  get seats(): Seat[] {
    return seatsHeldAt(this.id);
  }

  /** Whether a person at this device is to move. */
  get isMyTurn(): boolean {
    const seat = this.view?.seat;
    const sitter = seat ? this.view?.seats[seat - 1] : undefined;
    return seat != null && this.seats.includes(seat) && sitter?.bot === null && sitter.left === null;
  }

  /** Plays in the position now shown. An illegal move is thrown as a `Problem` whose `why` is a `Refusal`. */
  play(move: Move): Promise<View> {
    const { ply = 0, takebacks = 0 } = this.view ?? {};
    return this.act({ do: 'move', ply, move, takebacks });
  }

  /** Acts for `seat`: by default the one to move if it is this device's, else its first. */
  async act(command: Command, seat: Seat | null | undefined = this.view?.seat): Promise<View> {
    const token = this.tokenFor(seat);
    try {
      const view = await backend.act(this.id, token, command);
      this.#show(view);
      return view;
    } catch (error) {
      // The seat has been moved to another device.
      if (Problem.has(error, 'not-seated')) forgetTickets(this.id, (ticket) => ticket.token === token);
      if (Problem.has(error, 'stale-ply')) void this.#load();
      throw error;
    }
  }

  /** Makes the rematch, or follows the one that somebody else has made online, and gives its id. */
  async rematch(sameDeal = false): Promise<string> {
    const made = this.view?.local ? null : this.view?.rematch;
    const id = made ?? (await backend.rematch(this.id, this.tokenFor(null), sameDeal));
    await followRematch(this.id, id);
    return id;
  }

  tokenFor(seat: Seat | null | undefined): string {
    const tickets = ticketsFor(this.id);
    return (tickets.find((ticket) => seat != null && ticket.seats.includes(seat)) ?? tickets[0])?.token ?? '';
  }

  async #load(): Promise<void> {
    try {
      const [outline, view] = await Promise.all([backend.outline(this.id), backend.view(this.id)]);
      this.outline = outline;
      this.problem = undefined;
      if (view.version !== this.view?.version) this.#show(view);
    } catch (error) {
      if (!this.outline) this.problem = error;
    }
  }

  /** A reply and the socket may overtake each other, so an older view never replaces a newer. */
  #show(view: View): void {
    if (this.view && view.version < this.view.version) return;
    this.viewTime = performance.now();
    this.view = view;
  }
}
