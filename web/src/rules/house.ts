// A ruleset file is too long for an address, so it goes to another screen through storage and the address says `HOUSE`.
import { href } from '../navigation/address';
import { go } from '../navigation/router.svelte';
import { reviveText, Stored } from '../storage/stored.svelte';
import { HOUSE } from './names';

export const rulesToPlay = new Stored('house-rules', reviveText);
export const rulesToPrint = new Stored('rules-to-print', reviveText);

/** Opens the new-game screen for the ruleset file with this text. */
export function openHouseGame(text: string): void {
  rulesToPlay.update(() => text);
  go(href('new', HOUSE));
}

/** Opens the print screen with the rules sheet of the ruleset file with this text. */
export function printHouseRules(text: string): void {
  rulesToPrint.update(() => text);
  go(href('print', '', { game: HOUSE }));
}
