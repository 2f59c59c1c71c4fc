// Keeps what this browser stores in step with the player on the server. The page itself reads only what is stored here.
import { untrack } from 'svelte';
import type { Collection } from '../storage/collection';
import { forgetStored } from '../storage/stored.svelte';
import { deviceLabel } from './device-label';
import { ask, briefly, inBatches } from './http';
import { ledger, markOf, reconcile, unsent, type Kept } from './ledger';
import { Problem } from './problem';

type Reply = { player: null; signed_out?: true } | { player: string; stamp: string; items: Record<string, Kept> | null; unlisted: string[] };

/** Changes wait this many milliseconds for others to join them. */
const PAUSE = 500;
const LONGEST_RETRY = 60_000;
/** How often another device may get its write in first before this one leaves it for later. */
const MOST_CLASHES = 10;

class Sync {
  /** Why the last attempt failed. */
  problem = $state.raw<unknown>();
  wasSignedOut = $state(false);
  /** The player's tables that are not in the list of games. */
  unlisted = $state.raw<string[]>([]);

  #collections: readonly Collection[] = [];
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retry = PAUSE;
  /** The first exchange of this page, after which the server knows the browser, if it ever will. */
  introduced: Promise<unknown> = Promise.resolve();

  start(collections: readonly Collection[]): void {
    this.#collections = collections;
    this.introduced = this.soon();
    $effect.root(() => {
      $effect(() => {
        for (const { stored } of collections) void stored.value;
        untrack(() => this.#later(PAUSE));
      });
    });
    addEventListener('online', () => this.soon());
    document.addEventListener('visibilitychange', () => this.soon());
  }

  /** Resolves once all that has changed so far, on either side, has reached the other. */
  now(): Promise<void> {
    this.#next ??= this.#running.then(async () => {
      this.#next = undefined;
      try {
        await this.#exchange();
        [this.problem, this.#retry] = [undefined, PAUSE];
      } catch (error) {
        this.problem = error;
        this.#later((this.#retry = Math.min(this.#retry * 3, LONGEST_RETRY)));
        throw error;
      }
    });
    const run = this.#next;
    this.#running = run.catch(() => undefined);
    return run;
  }

  /** The same for whoever can do nothing about a failure, which is tried again by itself. */
  soon(): Promise<void> {
    return this.now().catch(() => undefined);
  }

  #later(delay: number): void {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.problem || unsent(ledger.latest, this.#collections).length > 0) void this.soon();
    }, delay);
  }

  async #exchange(): Promise<void> {
    let [afresh, strangers, clashes] = [false, 0, 0];
    while (clashes <= MOST_CLASHES) {
      const { stamp } = ledger.latest;
      const [batch = []] = stamp ? inBatches(unsent(ledger.latest, this.#collections)) : [];
      const body = { label: deviceLabel(navigator), stamp, items: Object.fromEntries(batch), afresh };
      const reply: Reply = await ask('player', { body, signal: briefly() });
      if (reply.player === null) {
        if (reply.signed_out) {
          forgetStored();
          afresh = this.wasSignedOut = true;
        } else if (++strangers > 1) throw new Problem({ error: 'the cookie is not kept', why: { reason: 'no-player' } });
        continue;
      }
      const { player, items } = reply;
      const known = ledger.latest.player === player ? ledger.latest : { ...ledger.latest, player, agreed: {}, adopted: [] };
      const sent = Object.fromEntries(batch.map(([name, item]) => [name, markOf(item)]));
      const agreed = items ? reconcile(known, this.#collections, items) : { ...known.agreed, ...sent };
      // When storage is full, the next visit finds older values there, and must not take them for changes.
      if (this.#collections.some(({ stored }) => !stored.isKept)) ledger.stopKeeping();
      ledger.update(() => ({ ...known, stamp: reply.stamp, agreed }));
      if (unsent(ledger.latest, this.#collections).length === 0) return void (this.unlisted = reply.unlisted);
      if (items) clashes++;
    }
    throw new Problem({ error: 'other devices keep writing', why: { reason: 'server-busy' } });
  }
}

export const sync = new Sync();
