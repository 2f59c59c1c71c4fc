import { Stored } from '../storage/stored.svelte';

/** What makes this browser one of its player's devices. The server's cookie holds a second copy. */
export const deviceSecret = new Stored(
  'device',
  (data) => (typeof data === 'string' && /^[0-9a-z]+$/.test(data) ? data : ''),
  { isExpendable: true },
);
