import { untrack } from 'svelte';
import { ledger } from '../api/ledger';
import { adoptTickets } from '../api/player';
import { sync } from '../api/sync.svelte';
import { listTables } from '../history/unlisted';
import { COLLECTIONS } from './collections';

/** How long the first screen waits for what the server has, in milliseconds. */
const LONGEST_WAIT = 2000;

/** Connects this browser to its player. One with nothing stored may still have a cookie, so it waits to see. */
export async function startPlayer(): Promise<void> {
  const isKnown = ledger.value.player !== '';
  sync.start(COLLECTIONS);
  let work = Promise.resolve();
  $effect.root(() => {
    $effect(() => {
      const { unlisted } = sync;
      // Whatever fails here is tried again after the next exchange.
      untrack(() => (work = work.then(() => listTables(unlisted)).then(() => adoptTickets()).catch(() => undefined)));
    });
  });
  if (!isKnown) await Promise.race([sync.introduced, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
}
