import type { MatchPlan, Occupant, Pace, TimeControl } from '../api/wire';
import { href } from '../navigation/address';

/** In seconds. */
export const DAY = 86_400;

/**
 * `usual` is the fairest deal: a winnable one for a patience, an even one where that helps, and otherwise a shuffle.
 * The first two also offer `any`, and a patience has a small `gentle` one.
 */
export const DEALINGS = ['usual', 'gentle', 'any', 'seed', 'arranged'] as const;

/** Every choice that makes a new game. It is kept in the address, so a reload, Back and a shared link all keep it. */
export interface Plan {
  /** A built-in ruleset such as `14+king`, or `HOUSE`. */
  name: string;
  /** For `HOUSE`, the packed file. */
  rules?: string;
  /** The ruleset is played with its remedy, if it has one. */
  ours?: boolean;
  /** As chosen; `fitSeats` makes them suit the ruleset. */
  seats: Occupant[];
  dealing: (typeof DEALINGS)[number];
  /** As typed. */
  seed: string;
  online: boolean;
  /** Live, unless it is slow. */
  pace?: Pace;
  clock: TimeControl | null;
  /** None leaves it to the rules. */
  match?: MatchPlan;
}

function readMatch(text: string | null): MatchPlan | undefined {
  const [, kind, count] = /^(deals|total)-(\d{1,5})$/.exec(text ?? '') ?? [];
  if (!kind) return text === 'pair' ? text : undefined;
  return kind === 'deals' ? { deals: Number(count) } : { total: Number(count) };
}

export function readPlan(name: string, query = new URLSearchParams()): Plan {
  const isOccupant = (text: string): text is Occupant => /^(open|bot:[1-5])$/.test(text);
  const [, seconds, increment] = /^(\d{1,7})-(\d{1,7})$/.exec(query.get('clock') ?? '') ?? [];
  return {
    name,
    rules: query.get('rules') ?? undefined,
    ours: query.has('ours') || undefined,
    seats: (query.get('seats') ?? '').split(',').filter(isOccupant),
    dealing: DEALINGS.find((known) => known === query.get('deal')) ?? (query.has('seed') ? 'seed' : 'usual'),
    seed: query.get('seed') ?? '',
    online: query.has('online'),
    pace: query.get('pace') === 'slow' || Number(seconds) >= DAY ? 'slow' : undefined,
    clock: seconds ? { seconds: Number(seconds), increment: Number(increment) } : null,
    match: readMatch(query.get('match')),
  };
}

export function planLink(
  screen: 'new' | 'arrange' | 'lessons',
  { name, rules, ours, seats, dealing, seed, online, pace, clock, match }: Plan,
): string {
  return href(screen, name, {
    ours: ours ? 1 : null,
    seats: seats.join(','),
    deal: dealing === 'usual' ? null : dealing,
    seed: dealing === 'seed' ? seed : null,
    online: online ? 1 : null,
    pace: pace === 'slow' ? pace : null,
    clock: clock && `${clock.seconds}-${clock.increment}`,
    match: typeof match === 'object' ? Object.entries(match).flat().join('-') : match,
    rules,
  });
}

/** From `fewest` to `most` seats, as near to those chosen as may be. The first new seat is a person's. */
export function fitSeats(chosen: readonly Occupant[], fewest: number, most: number, newcomer: Occupant): Occupant[] {
  if (most === 1) return ['open'];
  const length = Math.min(Math.max(chosen.length, fewest), most);
  return Array.from({ length }, (_, index) => chosen[index] ?? (index === 0 ? 'open' : newcomer));
}

/** The seed that a text names, if it is a whole number that JavaScript holds exactly. */
export function parseSeed(text: string): number | undefined {
  const digits = text.replace(/\s/g, '');
  return /^\d+$/.test(digits) && Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
}

/** Short enough to read out to a friend. */
export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

/** Whether anything has been chosen besides the game and who plays it. */
export function hasOptions({ name, ours, dealing, pace, clock, match }: Plan): boolean {
  return Boolean(name.includes('+') || ours || dealing !== DEALINGS[0] || pace === 'slow' || clock || match);
}
