import type { SeenTile } from '../api/notation';
import type { Glimpse } from '../api/wire';
import { lookOf } from '../board/tiles';

const notches = (tile: SeenTile): number =>
  Object.values(lookOf(tile).face?.shows ?? {}).reduce((sum, digit) => sum + digit, 0);

/** How a player has arranged their hand. It stays on this device, so it tells the others nothing. */
export class Rack {
  #isByNotches = $state(false);
  #turns = $state.raw<Partial<Record<string, number>>>({});

  /** What the next sort would go by. */
  get nextOrder(): 'colour' | 'notches' {
    return this.#isByNotches ? 'colour' : 'notches';
  }

  /** The table gives a hand in order of colour. */
  arranged(hand: readonly Glimpse[]): readonly Glimpse[] {
    return this.#isByNotches ? [...hand].sort((one, other) => notches(other) - notches(one)) : hand;
  }

  sort(): void {
    this.#isByNotches = !this.#isByNotches;
  }

  /** The quarter turns clockwise that a tile has been given, if it has been turned. */
  turnsOf(tile: SeenTile): number | undefined {
    return this.#turns[tile];
  }

  turn(tile: SeenTile): void {
    this.#turns = { ...this.#turns, [tile]: ((this.#turns[tile] ?? 0) + 1) % 4 };
  }
}
