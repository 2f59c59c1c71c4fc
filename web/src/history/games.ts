import { digest } from '../storage/digest';
import { isRemoved, isRestorable, LONG_AGO } from '../storage/removal';
import { Stored } from '../storage/stored.svelte';
import { originOf, reviveSummaries, type Summary } from './summary';

/** About a megabyte and a half, of the five that browsers allow. Past these the oldest leave this browser's list. */
const MOST = { finished: 5000, removed: 1000 };
/** A game's time is kept no closer than this, so that the list is not rewritten at every move. */
const MINUTE = 60_000;

function tidy(all: readonly Summary[]): Summary[] {
  const counts = { finished: 0, removed: 0 };
  const fits = (kind: keyof typeof MOST): boolean => ++counts[kind] <= MOST[kind];
  const kept = all.toSorted((a, b) => b.at - a.at).filter((game) => (isRemoved(game) ? fits('removed') : !game.outcome || fits('finished')));
  return kept.map((game) => (isRemoved(game) && !isRestorable(game) ? { ...game, title: null, names: [], winners: undefined } : game));
}

/** The player's games, the last played first, with those that were removed. */
export const games = new Stored('games', (data) => tidy(reviveSummaries(data)));

/** Two devices that each opened one file before they were linked have a copy each. The one played last is listed. */
export function listedGames(): Summary[] {
  const met = new Set<string>();
  return games.value.filter((game) => !isRemoved(game) && !met.has(originOf(game)) && met.add(originOf(game)));
}

/** Of two entries for one table, the one that was touched last. */
export function later(one: Summary, other: Summary): Summary {
  const touched = ({ at, removedAt = 0 }: Summary): number => Math.max(at, removedAt);
  return touched(other) > touched(one) ? other : one;
}

export function rememberGame(summary: Summary): void {
  const known = games.value.find(({ id }) => id === summary.id);
  // Looking at a finished game again does not make it a recent one.
  const at = known?.outcome && summary.outcome ? known.at : summary.at;
  const entry = { ...summary, at, imported: summary.imported || known?.imported === true, origin: known?.origin };
  const isSame = known && digest({ ...entry, at: known.at }) === digest(known);
  if (isSame && (known.outcome || (known === games.value[0] && at - known.at < MINUTE))) return;
  games.update((all) => {
    // A game that was only glanced at gives way to the next.
    const others = all.filter(({ id }) => id !== entry.id).map((game) => (game.begun || game.outcome ? game : { ...game, removedAt: LONG_AGO }));
    return tidy([entry, ...others]);
  });
}

/** Takes a game off the list. Its link and the player's seat still work. */
export function forgetGame(id: string, removedAt = Date.now()): void {
  games.update((all) => all.map((game) => (game.id === id ? { ...game, removedAt } : game)));
}

export function restoreGame(id: string): void {
  games.update((all) => all.map((game) => (game.id === id ? { ...game, removedAt: undefined } : game)));
}

/** Notes tables that are not to be listed, so that the server stops bringing them up. */
export function ignoreTables(ids: readonly string[]): void {
  if (ids.length > 0) games.update((all) => games.revive([...all, ...ids.map((id) => ({ id, at: LONG_AGO, removedAt: LONG_AGO }))]));
}
