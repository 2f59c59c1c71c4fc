import { Stored } from '../storage/stored.svelte';
import { reviveSummaries, type Summary } from './summary';

/** About a megabyte, of the five that browsers allow. Past it the oldest finished games leave the list. */
const MOST_GAMES = 5000;
/** A game's time is kept no closer than this, so that the list is not rewritten at every move. */
const MINUTE = 60_000;

/** This browser's games, the last played first. */
export const games = new Stored('games', reviveSummaries);

export function rememberGame(summary: Summary): void {
  const known = games.value.find(({ id }) => id === summary.id);
  const imported = known?.imported ?? summary.imported;
  const isSame = known && JSON.stringify({ ...summary, imported, at: known.at }) === JSON.stringify(known);
  // Looking at a finished game again does not make it a recent one.
  if (isSame && (known.outcome || (known === games.value[0] && summary.at - known.at < MINUTE))) return;
  games.update((all) => {
    // A game that was only glanced at gives way to the next.
    const others = all.filter(({ id, begun, outcome }) => id !== summary.id && (begun || outcome));
    return [{ ...summary, imported }, ...others].filter(({ outcome }, index) => index < MOST_GAMES || !outcome);
  });
}

/** Takes a game off the list. Its link and this device's seat still work. */
export function forgetGame(id: string): void {
  games.update((all) => all.filter((game) => game.id !== id));
}
