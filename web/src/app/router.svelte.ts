import { parseAddress, type Address } from './address';

let current = $state.raw(parseAddress(location.hash));

addEventListener('hashchange', () => (current = parseAddress(location.hash)));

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
