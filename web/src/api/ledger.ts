// What this browser and the server last agreed on, and from that, whose version of each item is the newer.
import type { Collection, Items } from '../storage/collection';
import { digest, randomId } from '../storage/digest';
import { fields, reviveText, Stored } from '../storage/stored.svelte';

/** An item as the server keeps it. */
export interface Kept {
  /** Grows with each write of the item, and is never behind the writer's clock. */
  at: number;
  /** The ledger that wrote it. */
  by: string;
  /** The `at` of the last version by another that its writer had. */
  after: number;
  value: unknown;
}

/** An item when it was last the same here and on the server. A list, since there are thousands. */
type Mark = [at: number, digest: string, by: string, after: number];

export const markOf = ({ at, by, after, value }: Kept): Mark => [at, digest(value), by, after];

export interface Ledger {
  id: string;
  player: string;
  stamp: string;
  agreed: Record<string, Mark | undefined>;
  /** The digests of the tokens that the player has been given. */
  adopted: string[];
}

/** An item with another kind of name, or a longer one, would be refused, and hold up all the rest. */
const NAME = /^[\w+./-]{1,150}$/;
const LONGEST_ITEM = 300_000;

export function reviveLedger(data: unknown): Ledger {
  const { id, player, stamp, agreed, adopted } = fields(data);
  const marks = Object.entries(fields(agreed)).filter(([, mark]) => Array.isArray(mark) && typeof mark[0] === 'number');
  return {
    id: reviveText(id) || randomId(6),
    player: reviveText(player),
    stamp: reviveText(stamp),
    agreed: Object.fromEntries(marks) as Ledger['agreed'],
    adopted: Array.isArray(adopted) ? adopted.map(String) : [],
  };
}

export const ledger = new Stored('ledger', reviveLedger);

export function allItems(collections: readonly Collection[]): Items {
  return new Map(collections.flatMap((collection) => [...collection.items()]));
}

/** The items that have changed here since they were agreed on. */
export function unsent({ id, agreed }: Ledger, collections: readonly Collection[]): [string, Kept][] {
  const changed = [...allItems(collections)].filter(([name, value]) => agreed[name]?.[1] !== digest(value));
  const sound = changed.filter(([name, value]) => NAME.test(name) && JSON.stringify(value).length <= LONGEST_ITEM);
  return sound.map(([name, value]) => {
    const [at = 0, , by, after = 0] = agreed[name] ?? [];
    return [name, { at: Math.max(Date.now(), at + 1), by: id, after: by === id ? after : at, value }];
  });
}

/** Takes in all that the server has, and gives the new agreement. What is newer here is left to be sent. */
export function reconcile({ id, agreed }: Ledger, collections: readonly Collection[], kept: Record<string, Kept>): Ledger['agreed'] {
  const [own, newer, clashing] = [allItems(collections), new Map() as Items, new Map() as Items];
  const next: Ledger['agreed'] = {};
  for (const [name, item] of Object.entries(kept)) {
    const [agreedAt = -1, agreedDigest, agreedBy] = agreed[name] ?? [];
    const isUnchanged = digest(own.get(name)) === agreedDigest;
    next[name] = item.at === agreedAt ? agreed[name] : markOf(item);
    if (!own.has(name)) newer.set(name, item.value);
    // The server has nothing new, has gone back in time, or has a write of ours whose answer was lost.
    else if (item.at <= agreedAt || (item.by === id && !isUnchanged)) continue;
    // After a restore, another device may have written without having seen our version.
    else if (isUnchanged && (item.by === agreedBy || item.after >= agreedAt)) newer.set(name, item.value);
    else clashing.set(name, item.value);
  }
  for (const collection of collections) {
    collection.replace(newer);
    collection.merge(clashing, 'other');
  }
  // What this release cannot read of an item is no change to send back.
  const taken = allItems(collections);
  for (const [name, item] of Object.entries(kept)) {
    if (newer.has(name)) next[name] = taken.has(name) ? markOf({ ...item, value: taken.get(name) }) : undefined;
  }
  return next;
}
