import { Stored } from './stored.svelte';

/** The values that were last stored on this device, by key. The oldest make way for new ones. */
export class Recent<T> {
  readonly #stored: Stored<[string, T][]>;
  readonly #most: number;

  /** `revive` gives nothing for what it cannot understand. */
  constructor(name: string, most: number, revive: (data: unknown) => T | undefined) {
    const reviveEntry = (entry: unknown): [string, T][] => {
      const [key, data]: unknown[] = Array.isArray(entry) ? entry : [];
      const value = revive(data);
      return value === undefined ? [] : [[String(key), value]];
    };
    this.#stored = new Stored(name, (data) => (Array.isArray(data) ? data.flatMap(reviveEntry) : []), {
      isExpendable: true,
    });
    this.#most = most;
  }

  get(key: string): T | undefined {
    return this.#stored.latest.find(([known]) => known === key)?.[1];
  }

  /** With no value, the key is forgotten. */
  set(key: string, value: T | undefined): void {
    const added: [string, T][] = value === undefined ? [] : [[key, value]];
    this.#stored.update((all) => [...all.filter(([known]) => known !== key), ...added].slice(-this.#most));
  }
}
