// A house game goes to another screen in the address, which says `HOUSE` and has the packed file as `rules`.
import { href } from '../navigation/address';
import { reviveText, Stored } from '../storage/stored.svelte';
import { pack, unpack } from './link';
import { HOUSE } from './names';

/** What an address without `rules` stands for. Such addresses are only in old bookmarks, so nothing writes these. */
export const rulesToPlay = new Stored('house-rules', reviveText);
export const rulesToPrint = new Stored('rules-to-print', reviveText);

export async function houseText(packed: string | null, otherwise: Stored<string>): Promise<string> {
  return packed ? unpack(packed) : otherwise.value;
}

/** The new-game screen for the ruleset file with this text. */
export async function playLink(text: string): Promise<string> {
  return href('new', HOUSE, { rules: await pack(text) });
}

/** The print screen with the rules sheet of the ruleset file with this text. */
export async function printLink(text: string): Promise<string> {
  return href('print', '', { game: HOUSE, rules: await pack(text) });
}
