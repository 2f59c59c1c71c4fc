/** A copy with the item at `index` replaced by these, which may be none. The oldest browsers have no `with` or `toSpliced`. */
export function replaced<T>(list: readonly T[], index: number, ...items: T[]): T[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + 1)];
}
