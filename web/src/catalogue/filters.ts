import type { Catalogue, RulesetEntry } from '../api/wire';
import { splitName } from '../rules/names';

/** 0 is any number, and 5 stands for five or more. */
export const PLAYERS = [0, 1, 2, 3, 4, 5] as const;

export const KINDS = {
  any: () => true,
  laying: (ruleset) => !ruleset.moving,
  moving: (ruleset) => ruleset.moving,
  capturing: (ruleset) => ruleset.captures,
  open: (ruleset) => !ruleset.secrets,
} as const satisfies Record<string, (ruleset: RulesetEntry) => boolean>;

export type Kind = keyof typeof KINDS;

/** Each game that suits, once: as itself, or else as the first of its variants for that many players. */
export function suiting({ games, rulesets }: Catalogue, players: number, kind: Kind): RulesetEntry[] {
  const seats = (ruleset: RulesetEntry): boolean => !players || (ruleset.fewest_seats <= players && players <= ruleset.most_seats);
  return games
    .flatMap(({ game }) => rulesets.find((ruleset) => splitName(ruleset.name).game === game && seats(ruleset)) ?? [])
    .filter(KINDS[kind]);
}
