import type { Outline, Seat, View } from '../api/wire';
import { fields } from '../storage/stored.svelte';

/** `played` is for a game that is no one person's: several sides at one device, or only computers. */
const OUTCOMES = ['won', 'drawn', 'lost', 'solved', 'unsolved', 'played'] as const;
type Outcome = (typeof OUTCOMES)[number];

/** What this browser keeps of a game. The moves stay with its table. This is a stored format. */
export interface Summary {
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
  /** It came from a record, and so is left out of the statistics. */
  imported: boolean;
}

export function summarise(id: string, view: View, outline: Outline, mine: readonly Seat[], at: number): Summary {
  const team = outline.sides[(mine[0] ?? 1) - 1]?.team ?? [];
  const isOneSide = mine.length > 0 && mine.every((seat) => team.includes(seat));
  const levels = view.seats.flatMap(({ bot, person }, index) => (bot && !person && !team.includes(index + 1) ? bot : []));
  return {
    id,
    game: outline.game,
    title: outline.game ? null : outline.title,
    at,
    online: !view.local,
    names: view.seats.flatMap(({ name }, index) => (name && !(isOneSide && mine.includes(index + 1)) ? name : [])),
    level: levels.length > 0 ? Math.min(...levels) : null,
    begun: !view.local || view.chosen_deal || view.movers.some((seat, ply) => mine.includes(seat) && view.moves[ply] !== 'draw'),
    outcome: view.result && (isOneSide ? outcomeOf(view.result, mine[0] ?? 1) : 'played'),
    helped: view.helped,
    imported: false,
  };
}

function outcomeOf(result: NonNullable<View['result']>, seat: Seat): Outcome {
  if ('solved' in result) return result.solved ? 'solved' : 'unsolved';
  if (result.places.every((place) => place === 1)) return 'drawn';
  return result.places[seat - 1] === 1 ? 'won' : 'lost';
}

/** Keeps whatever can be understood of what was stored. */
export function reviveSummaries(data: unknown): Summary[] {
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  const met = new Set<string>();
  return (Array.isArray(data) ? data : []).map(fields).flatMap((stored) => {
    const { id, at, names, level } = stored;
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
    };
  });
}
