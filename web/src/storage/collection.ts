import { digest } from './digest';
import { fields, type Stored } from './stored.svelte';

/** Values by names such as `workshop/3fa2`. */
export type Items = Map<string, unknown>;

/** Something of the player's, as items that can each travel and be merged by themselves. */
export interface Collection {
  readonly stored: Pick<Stored<unknown>, 'value' | 'isKept'>;
  items(): Items;
  /** Takes in those of the items that are its own. */
  replace(items: Items): void;
  /** The same, but keeps what is worth keeping of an item that it has already. In a tie, `prefers` wins. */
  merge(items: Items, prefers: 'own' | 'other'): void;
}

interface Shape<T> {
  /** The items' keys, which follow the collection's name and a slash. */
  split(value: T): [key: string, value: unknown][];
  join(entries: [key: string, value: unknown][]): unknown;
  /** Of two sound versions of an item, the entries that remain. */
  resolve(preferred: unknown, other: unknown, key: string): [key: string, value: unknown][];
}

function collection<T>(name: string, stored: Stored<T>, shape: Shape<T>): Collection {
  const nameOf = (key: string): string => (key ? `${name}/${key}` : name);
  const take = (items: Items, combine: (own: unknown, other: unknown, key: string) => [string, unknown][]): void => {
    const offered = [...items].flatMap(([full, value]): [string, unknown][] =>
      `${full}/`.startsWith(`${name}/`) ? [[full.slice(name.length + 1), value]] : [],
    );
    if (offered.length === 0) return;
    const keys = new Set(offered.map(([key]) => key));
    const all = new Map(shape.split(stored.latest));
    for (const [key, value] of shape.split(stored.revive(shape.join(offered))).filter(([key]) => keys.has(key))) {
      const isNew = !all.has(key) || digest(all.get(key)) === digest(value);
      const entries = isNew ? [[key, value] as const] : combine(all.get(key), value, key);
      // A copy that was set aside before may have been worked on since.
      for (const [place, entry] of entries) if (place === key || !all.has(place)) all.set(place, entry);
    }
    stored.update(() => stored.revive(shape.join([...all])));
  };
  return {
    stored,
    items: () => new Map(shape.split(stored.latest).map(([key, value]) => [nameOf(key), value])),
    replace: (items) => take(items, (_, other, key) => [[key, other]]),
    merge: (items, prefers) =>
      take(items, (own, other, key) =>
        prefers === 'own' ? shape.resolve(own, other, key) : shape.resolve(other, own, key),
      ),
  };
}

/** A list whose entries are its items. */
export function listCollection<T>(
  name: string,
  stored: Stored<T[]>,
  keyOf: (entry: T) => string,
  resolve: (preferred: T, other: T) => T[],
): Collection {
  const split = (list: T[]): [string, T][] => list.map((entry) => [keyOf(entry), entry]);
  return collection(name, stored, {
    split,
    join: (entries) => entries.map(([, entry]) => entry),
    resolve: (preferred, other) => split(resolve(preferred as T, other as T)),
  });
}

/** An object whose fields are its items. A choice outweighs a default. */
export function fieldCollection<T>(name: string, stored: Stored<T>): Collection {
  const usual = fields(stored.revive(undefined));
  return collection(name, stored, {
    split: (value) => Object.entries(fields(value)).filter(([, field]) => field !== undefined),
    join: Object.fromEntries,
    resolve: (preferred, other, key) => [[key, preferred === usual[key] ? other : preferred]],
  });
}

/** One item. Anything outweighs the default. */
export function singleCollection<T>(name: string, stored: Stored<T>): Collection {
  return collection(name, stored, {
    split: (value) => [['', value]],
    join: (entries) => entries[0]?.[1],
    resolve: (preferred, other) => [['', digest(preferred) === digest(stored.revive(undefined)) ? other : preferred]],
  });
}
