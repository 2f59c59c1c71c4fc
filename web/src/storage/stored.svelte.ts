/** The version of what this page writes. Raise it, and convert in `Stored.#read`, when a stored shape changes. */
const FORMAT = 1;

/**
 * A reactive value kept in the browser's storage as `{"format":1,"data":…}` and shared between tabs.
 *
 * Where storage is blocked or full, or holds a later format, the value lives in memory and what is stored stays as it is.
 */
export class Stored<T> {
  readonly #key: string;
  readonly #revive: (data: unknown) => T;
  #value: T;
  #inMemory = $state(false);

  /** `revive` makes a sound value of anything, `undefined` included. */
  constructor(name: string, revive: (data: unknown) => T) {
    this.#key = `quadradomino.${name}`;
    this.#revive = revive;
    this.#value = $state.raw(this.#read());
    globalThis.addEventListener?.('storage', (event) => {
      if (event.key === this.#key) this.#value = this.#read();
    });
  }

  get value(): T {
    return this.#value;
  }

  /** Whether the value will outlive this page. */
  get isKept(): boolean {
    return !this.#inMemory;
  }

  /** Starts from what is stored now, so that another tab's change is kept. */
  update(change: (value: T) => T): void {
    const value = change(this.#inMemory ? this.#value : this.#read());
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
      if (format === FORMAT) return this.#revive(data);
      if (typeof format === 'number') this.#inMemory = true;
    } catch {
      // Unreadable storage counts as empty.
    }
    return this.#revive(undefined);
  }
}

/** The fields of something that should be an object. */
export function fields(data: unknown): Record<string, unknown> {
  return typeof data === 'object' && data !== null ? { ...data } : {};
}

export function reviveText(data: unknown): string {
  return typeof data === 'string' ? data : '';
}
