import { isFinished } from '../api/sitters';
import type { Outline, Seat, Uncounted, View } from '../api/wire';
import { reviveRemoval, type Removable } from '../storage/removal';
import { fields } from '../storage/stored.svelte';

/** `played` is for a game that is no one person's: several sides at one device, or only computers. */
const OUTCOMES = ['won', 'drawn', 'lost', 'solved', 'unsolved', 'played', 'shared', 'placed', 'cancelled'] as const;
const UNCOUNTED = ['cancelled', 'imported', 'arranged', 'shared-device'] as const satisfies Uncounted[];
type Outcome = (typeof OUTCOMES)[number];

/** An entry of the list of games. The moves stay with its table. This is a stored format. */
export interface Summary extends Removable {
  id: string;
  /** A built-in ruleset's name, or none for a house game. */
  game: string | null;
  /** A house game's own title. */
  title: string | null;
  /** When it was last played, in milliseconds since 1970 began. */
  at: number;
  online: boolean;
  /** The people in other seats, or in all of them at a shared device. */
  names: string[];
  /** The weakest computer among the opponents. */
  level: number | null;
  /** Something was chosen in it, so it is worth coming back to. */
  begun: boolean;
  /** None while it goes on. */
  outcome: Outcome | null;
  helped: boolean;
  /** It came from a record. An entry may know this although its table was stored without. */
  imported: boolean;
  uncounted?: Uncounted;
  /** For the outcome `placed`. */
  place?: number;
  /** For the outcome `played`: a name, a nameless person's seat, or 0 for the computer. None in a draw. */
  winners?: (string | number)[];
  /** For a match, the totals so far: the player's own first. */
  totals?: number[];
  /** The player has been asked to the table, and has no seat yet. */
  invited?: true;
  /** For a copy from a saved file, the id of the table where the game began. */
  origin?: string;
}

/** What the copies of one game have in common. */
export const originOf = ({ origin, id }: Summary): string => origin ?? id;

export function summarise(id: string, view: View, outline: Outline, mine: readonly Seat[], at: number): Summary {
  const team = outline.sides[(mine[0] ?? 1) - 1]?.team ?? [];
  const isOneSide = mine.length > 0 && view.uncounted !== 'shared-device' && mine.every((seat) => team.includes(seat));
  const own = view.seats[(mine[0] ?? 1) - 1];
  const outcome = isFinished(view) ? (own?.verdict ? (isOneSide ? own.verdict : 'played') : 'cancelled') : null;
  const winners = view.seats.flatMap(({ verdict, name, person, participant }) => (verdict === 'won' || verdict === 'shared' ? name || (person ? participant : 0) : []));
  const levels = view.seats.flatMap(({ bot, person }, index) => (bot && !person && !team.includes(index + 1) ? bot : []));
  return {
    id,
    game: outline.game,
    title: outline.game ? null : outline.title,
    at,
    online: !view.local,
    names: view.seats.flatMap(({ name }, index) => (name && !(isOneSide && mine.includes(index + 1)) ? name : [])),
    level: levels.length > 0 ? Math.min(...levels) : null,
    begun: !view.local || view.chosen_deal || (view.match?.deal ?? 1) > 1 || view.movers.some((seat, ply) => mine.includes(seat) && view.moves[ply] !== 'draw'),
    outcome,
    helped: mine.some((seat) => view.seats[seat - 1]?.helped),
    imported: view.uncounted === 'imported',
    uncounted: view.uncounted ?? undefined,
    place: outcome === 'placed' && view.result && 'places' in view.result ? view.result.places[(mine[0] ?? 1) - 1] : undefined,
    winners: outcome === 'played' ? [...new Set(winners)] : undefined,
    totals: view.match?.totals.map((_, index, all) => all[(index + (mine[0] ?? 1) - 1) % all.length] ?? 0),
    invited: mine.length === 0 || undefined,
  };
}

/** Keeps whatever can be understood of what was stored. */
export function reviveSummaries(data: unknown): Summary[] {
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  const met = new Set<string>();
  return (Array.isArray(data) ? data : []).map(fields).flatMap((stored) => {
    const { id, at, names, level, place, winners, totals } = stored;
    if (typeof id !== 'string' || met.has(id) || typeof at !== 'number' || Number.isNaN(new Date(at).getTime())) return [];
    met.add(id);
    return {
      id,
      game: text(stored.game),
      title: text(stored.title),
      at,
      online: stored.online === true,
      names: Array.isArray(names) ? names.flatMap((name) => text(name) ?? []) : [],
      level: typeof level === 'number' ? level : null,
      begun: stored.begun === true,
      outcome: OUTCOMES.find((known) => known === stored.outcome) ?? null,
      helped: stored.helped === true,
      imported: stored.imported === true,
      uncounted: UNCOUNTED.find((known) => known === stored.uncounted),
      place: typeof place === 'number' ? place : undefined,
      winners: Array.isArray(winners) ? winners.map((winner) => (typeof winner === 'number' ? winner : String(winner))) : undefined,
      totals: Array.isArray(totals) ? totals.map(Number) : undefined,
      invited: stored.invited === true || undefined,
      origin: text(stored.origin) ?? undefined,
      removedAt: reviveRemoval(stored.removedAt),
    };
  });
}
