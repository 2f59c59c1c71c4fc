import { SvelteSet } from 'svelte/reactivity';

/** The version of what this page writes. Raise it, and convert in `Stored.#read`, when a stored shape changes. */
const FORMAT = 1;
const PREFIX = 'quadradomino.';
const resets: (() => void)[] = [];
/** The keys whose last value the browser would not store. */
const failed = new SvelteSet<string>();

export const storageFailures = {
  /** Whether something of the player's is only in this page's memory. */
  get any(): boolean {
    return failed.size > 0;
  },
};

/**
 * A reactive value kept in the browser's storage as `{"format":1,"data":…}` and shared between tabs.
 *
 * Where storage is blocked or full, or holds a later format, the value lives in memory and what is stored stays as it is.
 * Every failure shows in `storageFailures`, unless the value `isExpendable`.
 */
export class Stored<T> {
  readonly #key: string;
  readonly revive: (data: unknown) => T;
  #value: T;
  #inMemory = $state(false);
  /** What is stored is not to be written over. */
  #isFrozen = false;
  readonly #isExpendable: boolean;

  /** `revive` makes a sound value of anything, `undefined` included. */
  constructor(name: string, revive: (data: unknown) => T, { isExpendable = false } = {}) {
    this.#isExpendable = isExpendable;
    this.#key = PREFIX + name;
    this.revive = revive;
    this.#value = $state.raw(this.#read());
    globalThis.addEventListener?.('storage', (event) => {
      if (event.key === this.#key && !this.#inMemory) this.#value = this.#read();
    });
    resets.push(() => this.#reset());
  }

  get value(): T {
    return this.#value;
  }

  /** Whether the value will outlive this page. */
  get isKept(): boolean {
    return !this.#inMemory;
  }

  /** The value with any change that another tab has just made. */
  get latest(): T {
    return this.#inMemory ? this.#value : this.#read();
  }

  /** From now on the value lives in memory, and what is stored stays as it is. */
  stopKeeping(): void {
    this.#inMemory = this.#isFrozen = true;
  }

  update(change: (value: T) => T): void {
    const value = change(this.latest);
    this.#value = value;
    this.#inMemory = this.#isFrozen || !this.#write(value);
    if (this.#inMemory && !this.#isExpendable) failed.add(this.#key);
    else failed.delete(this.#key);
  }

  /** Removes the value from storage. */
  forget(): void {
    try {
      localStorage.removeItem(this.#key);
    } catch {
      // Storage that is blocked holds nothing.
    }
    this.#reset();
  }

  #reset(): void {
    this.#value = this.revive(undefined);
    this.#inMemory = this.#isFrozen = false;
    failed.delete(this.#key);
  }

  #write(value: T): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, data: value }));
      return true;
    } catch {
      return false;
    }
  }

  #read(): T {
    try {
      const { format, data } = fields(JSON.parse(localStorage.getItem(this.#key) ?? 'null'));
      if (format === FORMAT) return this.revive(data);
      if (typeof format === 'number') this.stopKeeping();
    } catch {
      // Unreadable storage counts as empty.
    }
    return this.revive(undefined);
  }
}

/** Empties all that the page has stored. */
export function forgetStored(): void {
  resets.forEach((reset) => reset());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** The fields of something that should be an object. */
export function fields(data: unknown): Record<string, unknown> {
  return typeof data === 'object' && data !== null ? { ...data } : {};
}

export function reviveText(data: unknown): string {
  return typeof data === 'string' ? data : '';
}
