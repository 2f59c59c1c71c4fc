import { href } from '../app/address';
import { go } from '../app/router.svelte';
import { Stored } from '../app/stored.svelte';
import { HOUSE } from './plan';

/** The text of the house ruleset that was last sent to the new-game screen. It is too long for an address. */
export const houseRules = new Stored('house-rules', (data) => (typeof data === 'string' ? data : ''));

/** Opens the new-game screen for the ruleset file with this text. */
export function openHouseGame(text: string): void {
  houseRules.update(() => text);
  go(href('new', HOUSE));
}
