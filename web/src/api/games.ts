// The player's list of games, as either backend gives it.
import { reviveRemoval, type Removable } from '../storage/removal';
import { fields } from '../storage/stored.svelte';
import type { ListedOutcome, Summary, Uncounted } from './wire';

/** A game in the list. Saved files hold these, so it is a stored format. */
export interface Entry extends Summary, Removable {
  id: string;
  /** For a copy from a saved file, the id of the table where the game began. */
  origin?: string;
  /** Its table is no longer stored. */
  isGone?: boolean;
}

export type Part = 'unfinished' | 'finished' | 'removed';
/** The entries that a backend gives at once. */
export const PAGE = 100;

/** What the home page needs. It does not grow with the number of finished games. */
export interface Overview {
  /** All the games in which others wait for the player, and then the last played: at least six, if there are so many. */
  games: Entry[];
  unfinished: number;
  /** There are three games or more, which is something to lose. */
  hasSeveral: boolean;
  /** Each ruleset that the player has finished, with the highest level beaten without help, or 0. */
  played: Record<string, number>;
}

/** One person's own finished games of a ruleset. House games go together, under the empty name. */
export interface Counts {
  game: string;
  played: number;
  won: number;
  drawn: number;
  /** The highest level beaten without help, or 0. */
  beaten: number;
}

export interface Statistics {
  byRuleset: Counts[];
  /** Wins in a row: up to now, and at best. */
  streak: number;
  bestStreak: number;
}

/** What the copies of one game have in common. */
export const originOf = ({ origin, id }: Entry): string => origin ?? id;

const OUTCOMES = [
  'won',
  'drawn',
  'lost',
  'solved',
  'unsolved',
  'played',
  'shared',
  'placed',
  'cancelled',
] as const satisfies ListedOutcome[];
const UNCOUNTED = ['cancelled', 'imported', 'arranged', 'shared-device'] as const satisfies Uncounted[];

/** Keeps whatever can be understood of the entries in a saved file, or in an earlier release's storage. */
export function reviveEntries(data: unknown): Entry[] {
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  const whole = (value: unknown): number | null =>
    typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : null;
  const met = new Set<string>();
  return (Array.isArray(data) ? data : []).map(fields).flatMap((stored): Entry[] => {
    const { id, names, winners, totals } = stored;
    const at = whole(stored.at);
    if (typeof id !== 'string' || met.has(id) || at === null || Number.isNaN(new Date(at).getTime())) return [];
    met.add(id);
    const outcome = OUTCOMES.find((known) => known === stored.outcome) ?? null;
    const entry: Entry = {
      id,
      game: text(stored.game),
      title: text(stored.title),
      at,
      online: stored.online === true,
      names: Array.isArray(names) ? names.flatMap((name) => text(name) ?? []) : [],
      level: whole(stored.level),
      begun: stored.begun === true,
      status: outcome ? null : 'resume',
      outcome,
      helped: stored.helped === true,
      imported: stored.imported === true,
      uncounted: UNCOUNTED.find((known) => known === stored.uncounted) ?? null,
      place: whole(stored.place),
      winners: Array.isArray(winners) ? winners.map((winner) => whole(winner) ?? String(winner)) : null,
      totals: Array.isArray(totals) ? totals.map((total) => whole(total) ?? 0) : null,
      origin: text(stored.origin) ?? undefined,
      removedAt: reviveRemoval(stored.removedAt),
    };
    return [entry];
  });
}
