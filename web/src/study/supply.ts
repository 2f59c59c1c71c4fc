import { backend } from '../api';
import type { PuzzleCard, PuzzleKind } from '../api/wire';
import { after, strengthAt } from '../history/puzzles';

const DAILY_KINDS: readonly PuzzleKind[] = ['win', 'gaps', 'win', 'finish'];
const DAILY_GRADE = 3;

/** The same puzzle for everyone, on a server and on the static site. */
export function dailyPuzzle(day: number): Promise<PuzzleCard> {
  return backend.job('puzzle', { kind: DAILY_KINDS[day % DAILY_KINDS.length] ?? 'win', grade: DAILY_GRADE, seed: day });
}

/** Puzzles of one kind at the player's strength. The next is made while this one is being solved. */
export class Supply {
  readonly #kind: PuzzleKind;
  readonly #rules: string | undefined;
  /** By grade. */
  readonly #ready = new Map<number, PuzzleCard>();
  readonly #stop = new AbortController();
  #isPreparing = false;

  /** `rules` is the text of a house game to take them from. */
  constructor(kind: PuzzleKind, rules?: string) {
    this.#kind = kind;
    this.#rules = rules;
  }

  async next(): Promise<PuzzleCard> {
    const grade = Math.round(strengthAt(this.#kind).grade);
    const card = this.#ready.get(grade) ?? (await this.#make(grade, false));
    this.#ready.delete(grade);
    void this.#prepare();
    return card;
  }

  stop(): void {
    this.#stop.abort();
  }

  /** One for either result. A failure here only means that `next` makes its own. */
  async #prepare(): Promise<void> {
    if (this.#isPreparing) return;
    this.#isPreparing = true;
    for (const grade of [true, false].map((isSolved) => Math.round(after(strengthAt(this.#kind), isSolved).grade))) {
      const card = this.#ready.get(grade) ?? (await this.#make(grade, true).catch(() => undefined));
      if (card) this.#ready.set(grade, card);
    }
    this.#isPreparing = false;
  }

  #make(grade: number, patient: boolean): Promise<PuzzleCard> {
    const input = { kind: this.#kind, rules: this.#rules, grade, patient, seed: Math.floor(Math.random() * 2 ** 32) };
    return backend.job('puzzle', input, { signal: this.#stop.signal });
  }
}
