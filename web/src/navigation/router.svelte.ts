import { fields } from '../storage/stored.svelte';
import { parseAddress, type Address } from './address';

let current = $state.raw(parseAddress(location.hash));

/** How far each entry of the history was scrolled. The browser would restore it before the screen is there. */
const scrolled: Record<string, number> = {};
let entry = nameEntry();

history.scrollRestoration = 'manual';
addEventListener('hashchange', () => {
  scrolled[entry] = scrollY;
  entry = nameEntry();
  current = parseAddress(location.hash);
});

function nameEntry(): string {
  const name = String(fields(history.state).entry ?? Math.random());
  history.replaceState({ entry: name }, '');
  return name;
}

export function restoreScroll(): void {
  scrollTo(0, scrolled[entry] ?? 0);
}

export function address(): Address {
  return current;
}

/** Goes to a link made by `href`, so that Back returns here. */
export function go(link: string): void {
  location.hash = link;
}

/** Rewrites the present address, for choices that should survive a reload without filling the history. */
export function amend(link: string): void {
  history.replaceState(history.state, '', link);
  current = parseAddress(link);
}
