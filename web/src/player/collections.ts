import { drafts } from '../arrange/drafts';
import { PROGRESS } from '../history/puzzles';
import { dailies } from '../patience/dailies';
import { joined } from '../patience/daily-results';
import { taught } from '../start/lessons';
import { localNames, ownName } from '../start/people';
import { fieldCollection, listCollection, singleCollection, type Collection } from '../storage/collection';
import { settings } from '../storage/settings';
import { keepBoth, savedGames } from '../workshop/saved-games';

/** All that a player owns besides games. The items' names and values are a stored format, on servers and in files. */
export const COLLECTIONS: readonly Collection[] = [
  singleCollection('name', ownName),
  singleCollection('names', localNames),
  fieldCollection('settings', settings),
  fieldCollection('arrangements', drafts),
  listCollection(
    'dailies',
    dailies,
    ({ game, day }) => `${game}/${day}`,
    (one, other) => [joined(one, other)],
  ),
  fieldCollection('lessons', taught),
  ...PROGRESS,
  listCollection('workshop', savedGames, ({ id }) => id, keepBoth),
];
