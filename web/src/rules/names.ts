import { optional, t } from '../words/words.svelte';

/** In an address, the name that stands for a house ruleset. */
export const HOUSE = 'house';

/** `14+king` is the game `14` with the variant `king`. */
export function splitName(name: string): { game: string; variants: string[] } {
  const [game = '', ...variants] = name.split('+');
  return { game, variants };
}

export function joinName(game: string, variants: readonly string[]): string {
  return [game, ...variants].join('+');
}

/** The messages of a ruleset's variants. */
export function variantKeys(name: string): `variant-${string}`[] {
  const { game, variants } = splitName(name);
  return variants.map((variant) => `variant-${game}-${variant}` as const);
}

/** "Race to the dot". A ruleset with no name is a house game. */
export function gameTitle(name: string | null | undefined): string {
  return optional(`game-${splitName(name ?? '').game}`) ?? t('house-game');
}

export function variantTitles(name: string | null | undefined): string[] {
  return variantKeys(name ?? '').flatMap((key) => optional(key) ?? []);
}

/** "Race to the dot · King's steps". */
export function fullTitle(name: string | null | undefined): string {
  return [gameTitle(name), ...variantTitles(name)].join(' · ');
}

/** A house game's own title, or else the built-in ruleset's. */
export function titleOf({ game, title }: { game: string | null; title: string | null }): string {
  return title ?? fullTitle(game);
}

/** The goal in one line, which a variant or the message of a remedy may replace. */
export function gameGoal(name: string, remedy?: `remedy-${string}`): string | undefined {
  const keys = [...(remedy ? [remedy] : []), ...variantKeys(name).reverse(), `game-${splitName(name).game}` as const];
  return keys.map((key) => optional(`${key}.goal`)).find((goal) => goal !== undefined);
}
