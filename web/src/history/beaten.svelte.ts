import { splitName } from '../rules/names';
import { listedGames } from './games';
import { statistics } from './statistics';

const byGame = $derived(statistics(listedGames()).byGame);

/** The highest level of the computer that the player has beaten, unhelped, in a game or its variants. */
export function levelBeaten(name: string): number | undefined {
  return byGame.find(({ game }) => game === splitName(name).game)?.bestLevel ?? undefined;
}
