import { LANGUAGES, loadLanguage, type Language } from '../words/words.svelte';
import { fields, Stored } from './stored.svelte';

/** Every setting with the values that it may take; the first is its default. */
export const OPTIONS = {
  /** `null` follows the browser. */
  language: [null, ...LANGUAGES],
  theme: ['system', 'light', 'dark'],
  pace: ['normal', 'slow', 'instant'],
  level: [1, 2, 3, 4, 5],
  sound: [true, false],
  numerals: [false, true],
  /** `auto` suits the tiles' face to each game's rules. */
  face: ['auto', 'coloured', 'manual'],
  /** With a tile picked up, mark matches to take, clashes to mend and tiles in danger. */
  aids: [true, false],
  wholeBoard: [false, true],
  /** With several people at one device, turn the board to whoever moves. */
  followTurn: [false, true],
  /** Say after each move whether a patience can still be won. */
  verdict: [true, false],
  introduced: [false, true],
  /** The static site has said that it keeps everything in this browser alone. */
  warnedOfLoss: [false, true],
} as const;

export type Settings = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

function reviveSettings(data: unknown): Settings {
  const stored = fields(data);
  const entries = Object.entries<readonly unknown[]>(OPTIONS).map(([name, allowed]) => [
    name,
    allowed.includes(stored[name]) ? stored[name] : allowed[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = new Stored('settings', reviveSettings);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((value) => ({ ...value, ...change }));
}

export async function switchLanguage(language: Language): Promise<void> {
  await loadLanguage(language);
  changeSettings({ language });
}
