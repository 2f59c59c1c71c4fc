/** The version of what this page writes. Raise it, and convert in `Stored.#read`, when a stored shape changes. */
const FORMAT = 1;
const PREFIX = 'quadradomino.';
const resets: (() => void)[] = [];

/**
 * A reactive value kept in the browser's storage as `{"format":1,"data":…}` and shared between tabs.
 *
 * Where storage is blocked or full, or holds a later format, the value lives in memory and what is stored stays as it is.
 */
export class Stored<T> {
  readonly #key: string;
  readonly revive: (data: unknown) => T;
  #value: T;
  #inMemory = $state(false);

  /** `revive` makes a sound value of anything, `undefined` included. */
  constructor(name: string, revive: (data: unknown) => T) {
    this.#key = PREFIX + name;
    this.revive = revive;
    this.#value = $state.raw(this.#read());
    globalThis.addEventListener?.('storage', (event) => {
      if (event.key === this.#key) this.#value = this.#read();
    });
    resets.push(() => (this.#value = revive(undefined)));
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
    this.#inMemory = true;
  }

  update(change: (value: T) => T): void {
    const value = change(this.latest);
    this.#value = value;
    if (this.#inMemory) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, data: value }));
    } catch {
      this.#inMemory = true;
    }
  }

  #read(): T {
    try {
      const { format, data } = fields(JSON.parse(localStorage.getItem(this.#key) ?? 'null'));
      if (format === FORMAT) return this.revive(data);
      if (typeof format === 'number') this.#inMemory = true;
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
