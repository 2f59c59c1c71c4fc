import { drafts } from '../arrange/drafts';
import { games, later } from '../history/games';
import { dailyPuzzles, strengths } from '../history/puzzles';
import { dailies } from '../patience/dailies';
import { joined } from '../patience/daily-results';
import { taught } from '../start/lessons';
import { localNames, ownName } from '../start/people';
import { fieldCollection, listCollection, singleCollection, type Collection } from '../storage/collection';
import { settings } from '../storage/settings';
import { keepBoth, savedGames } from '../workshop/saved-games';

/** All that a player owns besides tables. The items' names and values are a stored format, on servers and in files. */
export const COLLECTIONS: readonly Collection[] = [
  singleCollection('name', ownName),
  singleCollection('names', localNames),
  fieldCollection('settings', settings),
  fieldCollection('arrangements', drafts),
  listCollection('games', games, ({ id }) => id, (one, other) => [later(one, other)]),
  listCollection('dailies', dailies, ({ game, day }) => `${game}/${day}`, (one, other) => [joined(one, other)]),
  fieldCollection('lessons', taught),
  listCollection('puzzles', strengths, ({ kind }) => kind, (one, other) => [other.tried > one.tried ? other : one]),
  listCollection('daily-puzzles', dailyPuzzles, ({ day }) => String(day), (one, other) => [one.solved || one.shown ? one : other]),
  listCollection('workshop', savedGames, ({ id }) => id, keepBoth),
];
