import { backend } from '../api';
import type { TableSource, Watcher } from '../api/backend';
import { awaited } from '../api/waiting';
import type { Command, Move, Order, Outline, Preview, Seat, View } from '../api/wire';

/** A table that is kept nowhere: the referee is asked afresh for each position, so it can go to any line of moves. */
export class Sandbox implements TableSource {
  /** Those made since the order's own position. */
  moves: readonly Move[];
  /** Told of each move that the player makes. No other can be made until it calls `unlock`. */
  onmove: (after: View, before: View) => void = () => this.unlock();
  readonly start: Preview;
  readonly #order: Order;
  readonly #seats: Seat[];
  #view: View;
  #isLocked = false;
  #version = 0;
  #jumps = 0;
  #asked = 0;
  #watcher: Watcher | undefined;

  /** The player has the side that is to move, or every side. */
  static async open(order: Order, plays: 'mover' | 'all', moves: readonly Move[] = []): Promise<Sandbox> {
    return new Sandbox(order, await awaited(backend.job('preview', { order, moves: [...moves] })), plays, moves);
  }

  private constructor(order: Order, start: Preview, plays: 'mover' | 'all', moves: readonly Move[]) {
    const { view, outline } = start;
    this.#order = order;
    this.#view = view;
    this.start = start;
    this.moves = moves;
    this.#seats =
      plays === 'all' ? view.seats.map((_, index) => index + 1) : (outline.sides[(view.seat ?? 1) - 1]?.team ?? []);
  }

  /** Shows the position after these moves, and gives it unless another has been asked for meanwhile. */
  goTo(moves: readonly Move[], isLocked = this.#isLocked): Promise<View | undefined> {
    return this.#show(moves, [], isLocked);
  }

  /** What was `typed` follows the `known` moves, and is kept as the referee writes it. */
  async #show(known: readonly Move[], typed: string[], isLocked: boolean): Promise<View | undefined> {
    const asked = ++this.#asked;
    const { view } = await awaited(backend.job('preview', { order: this.#order, moves: [...known, ...typed] }));
    if (asked !== this.#asked) return undefined;
    const moves = [...known, ...view.moves.slice(view.moves.length - typed.length)];
    const isStep = moves.length === this.moves.length + 1 && this.moves.every((move, ply) => moves[ply] === move);
    this.#jumps += Number(!isStep);
    [this.moves, this.#view] = [moves, view];
    this.#publish(isLocked);
    return view;
  }

  unlock(): void {
    this.#publish(false);
  }

  async act(_: string, command: Command): Promise<View> {
    const before = this.#view;
    const after =
      command.do === 'move' && !this.#isLocked ? await this.#show(this.moves, [command.move], true) : undefined;
    if (after) this.onmove(after, before);
    return this.#shown;
  }

  view(): Promise<View> {
    return Promise.resolve(this.#shown);
  }

  outline(): Promise<Outline> {
    return Promise.resolve(this.start.outline);
  }

  seatsAt(): Promise<Seat[]> {
    return Promise.resolve(this.#seats);
  }

  watch(_: string, watcher: Watcher): () => void {
    this.#watcher = watcher;
    return () => (this.#watcher = undefined);
  }

  /** Whoever studies a position sees the hand of each seat in turn, with no curtain. */
  get #shown(): View {
    return {
      ...this.#view,
      version: this.#version,
      takebacks: this.#jumps,
      viewer: undefined,
      legal: this.#isLocked ? [] : this.#view.legal,
    };
  }

  #publish(isLocked: boolean): void {
    this.#isLocked = isLocked;
    this.#version++;
    this.#watcher?.onView(this.#shown, false);
  }
}
