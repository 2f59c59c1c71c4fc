/** A copy with the item at `index` replaced by these, which may be none. The oldest browsers have no `with` or `toSpliced`. */
export function replaced<T>(list: readonly T[], index: number, ...items: T[]): T[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + 1)];
}

/** `Object.entries` that keeps the type of the keys. */
export function entriesOf<Name extends string, Value>(record: Record<Name, Value>): [Name, Value][] {
  return Object.entries(record) as [Name, Value][];
}
