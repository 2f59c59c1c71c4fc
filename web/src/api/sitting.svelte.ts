import { untrack } from 'svelte';
import type { TableSource } from './backend';
import { backend } from './index';
import { Problem } from './problem';
import { awaited } from './waiting';
import type { Command, Outline, Seat, View } from './wire';

/** Whether `later` cannot have come from `earlier`, as after the database has been restored from a backup. */
function contradicts(later: View, earlier: View): boolean {
  if (later.version < earlier.version || later.takebacks < earlier.takebacks) return true;
  return later.takebacks === earlier.takebacks && earlier.moves.some((move, ply) => later.moves[ply] !== move);
}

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
  /** The player's seats. */
  seats = $state.raw<Seat[]>([]);
  /** How often the table has gone back in time. All that was worked out from it before is void. */
  restores = $state(0);
  readonly #source: TableSource;
  #seatsAsked = 0;

  constructor(id: string, source: TableSource = backend) {
    this.id = id;
    this.#source = source;
    void awaited(this.#load());
    const isWatched = $derived(this.outline !== undefined || Problem.mayPass(this.problem));
    const seats = $derived(this.seats.join());
    $effect(() => {
      void seats;
      if (!isWatched) return;
      return source.watch(id, {
        onView: (view, isFirst) =>
          isFirst && this.view && view.version < this.view.version ? void this.#load() : this.#show(view),
        onConnection: (isLive) => {
          // A socket does not say that its table has gone.
          if (isLive !== this.isLive || !isLive || this.problem) void this.#load();
          this.isLive = isLive;
        },
      });
    });
    // A change that is not a move may be the player's sitting down on another device, or losing a seat.
    const otherChanges = $derived(this.view && !this.view.local ? this.view.version - this.view.ply : 0);
    $effect(() => {
      if (otherChanges) untrack(() => this.#findSeats().catch(() => undefined));
    });
  }

  /** Whether a person at this device is to move. */
  get isMyTurn(): boolean {
    const seat = this.view?.seat;
    const sitter = seat ? this.view?.seats[seat - 1] : undefined;
    return seat != null && this.seats.includes(seat) && sitter?.bot === null && sitter.left === null;
  }

  /** Plays in the position now shown. An illegal move is thrown as a `Problem` whose `why` is a `Refusal`. */
  play(move: string): Promise<View> {
    const { ply = 0, takebacks = 0 } = this.view ?? {};
    return this.act({ do: 'move', ply, move, takebacks });
  }

  /** Acts for `seat`: by default the one to move if it is the player's, else their first. */
  async act(command: Command, seat: Seat | null | undefined = this.view?.seat): Promise<View> {
    try {
      const view = await this.#source.act(this.id, command, seat);
      this.#show(view);
      return view;
    } catch (error) {
      if (Problem.has(error, 'stale-ply') || Problem.has(error, 'not-seated')) void this.#load();
      throw error;
    }
  }

  async join(seat: Seat, name: string): Promise<void> {
    const seats = await backend.join(this.id, seat, name);
    this.#seatsAsked++;
    this.seats = seats;
  }

  async #findSeats(): Promise<void> {
    const asked = ++this.#seatsAsked;
    const seats = await this.#source.seatsAt(this.id);
    if (asked === this.#seatsAsked && seats.join() !== this.seats.join()) this.seats = seats;
  }

  async #load(): Promise<void> {
    const before = this.view;
    try {
      const [outline, view] = await Promise.all([
        this.outline ?? this.#source.outline(this.id),
        this.#source.view(this.id),
        this.#findSeats(),
      ]);
      [this.outline, this.problem] = [outline, undefined];
      // This one was asked for after `before` had come, so it has not merely been overtaken.
      if (before && before === this.view && contradicts(view, before)) this.#replace(view);
      else if (view.version !== this.view?.version || view.viewer !== this.view.viewer) this.#show(view);
    } catch (error) {
      if (Problem.isTableGone(error)) this.outline = undefined;
      if (!this.outline) this.problem = error;
    }
  }

  /** A reply and the socket may overtake each other, so an older view never replaces a newer. */
  #show(view: View): void {
    if (this.view && view.version < this.view.version) return;
    // A socket that was opened before the player sat down still shows a spectator's view.
    if (view.version === this.view?.version && this.view.viewer && !view.viewer) return;
    this.#replace(view);
  }

  #replace(view: View): void {
    if (this.view && contradicts(view, this.view)) this.restores++;
    const before = this.view?.match;
    const now = view.match;
    if (before && now && before.deal !== now.deal)
      this.seats = this.seats.map((seat) => now.players.indexOf(before.players[seat - 1] ?? 0) + 1).sort();
    [this.view, this.viewTime] = [view, performance.now()];
  }
}
