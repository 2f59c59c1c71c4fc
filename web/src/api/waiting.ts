import { SvelteSet } from 'svelte/reactivity';

/** Most answers come sooner than this many milliseconds, and a sign for those would only flicker. */
const QUIET_TIME = 800;

/** The requests for which the player has been waiting for some time. */
export const overdue = new SvelteSet<Promise<unknown>>();

let screens = 0;

/** Nobody waits for what was asked on a screen that they have left. */
export function stopWaiting(): void {
  screens++;
  overdue.clear();
}

/** Wraps a request without which the player cannot go on, so that the page shows a sign if it is slow. */
export async function awaited<T>(request: Promise<T>): Promise<T> {
  const asked = screens;
  const timer = setTimeout(() => asked === screens && overdue.add(request), QUIET_TIME);
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    overdue.delete(request);
  }
}
