import { href } from '../app/address';
import { go } from '../app/router.svelte';
import { Stored } from '../app/stored.svelte';

/** In the print screen's address, in place of a game's name. */
export const HOUSE = 'house';

/** The text of the house ruleset that was last sent to be printed. It is too long for an address. */
export const rulesToPrint = new Stored('rules-to-print', (data) => (typeof data === 'string' ? data : ''));

/** Opens the print screen with the rules sheet of the ruleset file with this text. */
export function printHouseRules(text: string): void {
  rulesToPrint.update(() => text);
  go(href('print', '', { game: HOUSE }));
}
