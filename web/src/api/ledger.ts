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
  value: unknown;
}

export interface Ledger {
  id: string;
  player: string;
  stamp: string;
  /** For each item, its `at` on the server and the digest of its value here, when the two were last the same. */
  agreed: Record<string, [at: number, digest: string] | undefined>;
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
  return sound.map(([name, value]) => [name, { at: Math.max(Date.now(), (agreed[name]?.[0] ?? 0) + 1), by: id, value }]);
}

/** Takes in all that the server has, and gives the new agreement. What is newer here is left to be sent. */
export function reconcile({ id, agreed }: Ledger, collections: readonly Collection[], kept: Record<string, Kept>): Ledger['agreed'] {
  const [own, newer, clashing] = [allItems(collections), new Map() as Items, new Map() as Items];
  const next: Ledger['agreed'] = {};
  for (const [name, item] of Object.entries(kept)) {
    const { at: time, by, value } = fields(item);
    const [at, [agreedAt, agreedDigest] = [-1, '']] = [Number(time) || 0, agreed[name]];
    if (!own.has(name)) newer.set(name, value);
    else if (at === agreedAt) next[name] = [at, agreedDigest];
    // The server has gone back in time, or has a write of ours whose answer was lost.
    else if (at < agreedAt || by === id) next[name] = [at, digest(value)];
    else if (digest(own.get(name)) === agreedDigest) newer.set(name, value);
    else clashing.set(name, value);
    next[name] ??= [at, digest(value)];
  }
  for (const collection of collections) {
    collection.replace(newer);
    collection.merge(clashing, 'other');
  }
  // What this release cannot read of an item is no change to send back.
  const taken = allItems(collections);
  for (const name of newer.keys()) next[name] = taken.has(name) ? [next[name]?.[0] ?? 0, digest(taken.get(name))] : undefined;
  return next;
}
