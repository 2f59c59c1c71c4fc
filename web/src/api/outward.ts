import { backend } from './index';

/** The whole address of a place in the page, for another device, and whether other devices can reach it. */
export async function outwardLink(place: string): Promise<{ url: string; isReachable: boolean }> {
  const isLoopback = /^(127(\.\d+){3}|\[::1\]|0\.0\.0\.0|(.*\.)?localhost)$/.test(location.hostname);
  const base = isLoopback ? await backend.outwardAddress() : location.origin + location.pathname;
  return { url: new URL(place, base ?? location.origin + location.pathname).href, isReachable: base !== null };
}
