import type { Catalogue, RulesetEntry } from '../api/wire';
import { splitName } from '../rules/names';

/** The game whose rules are most like this one's, among those not yet played if there are any. */
export function relatedGame(
  { rulesets }: Catalogue,
  name: string | null,
  played: readonly (string | null)[],
): string | undefined {
  const own = rulesets.find((entry) => entry.name === name);
  if (!own) return undefined;
  const { game } = splitName(own.name);
  const known = new Set(played.map((other) => splitName(other ?? '').game));
  const likeness = (other: RulesetEntry): number =>
    8 * Number(!known.has(other.name)) +
    (['moving', 'captures', 'secrets', 'most_seats'] as const).filter((trait) => other[trait] === own[trait]).length;
  const others = rulesets.filter(
    (entry) =>
      splitName(entry.name).variants.length === 0 &&
      entry.name !== game &&
      (entry.most_seats === 1) === (own.most_seats === 1),
  );
  // The manual puts kindred games side by side.
  const distance = (other: RulesetEntry): number => Math.abs(Number(other.name) - Number(game) - 0.1);
  return others.sort((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b))[0]?.name;
}
