// The file that holds all that a player has. It is a stored format.
import { backend, Problem } from '../api';
import { originOf, reviveEntries } from '../api/games';
import { allItems } from '../api/ledger';
import { checkCode, makeCode, useCode } from '../api/player';
import type { ErrorReason } from '../api/problem';
import { sync } from '../api/sync.svelte';
import type { Entry, LinkOwner } from '../api/wire';
import { fetchGames, gameList } from '../history/list.svelte';
import { claimEarlierProgress } from '../history/puzzles';
import type { Items } from '../storage/collection';
import { randomId } from '../storage/digest';
import { isRemoved, isRestorable } from '../storage/removal';
import { fields, reviveText } from '../storage/stored.svelte';
import { setRemoved, savedGames } from '../workshop/saved-games';
import { COLLECTIONS } from './collections';

const KIND = 'quadradomino-player';
const FORMAT = 1;
/** In bytes. */
export const LONGEST_FILE = 64 * 1024 * 1024;

export interface Opened {
  /** How many were not here before. */
  games: number;
  inventions: number;
  /** Games that could not be brought: mostly those still going on with other people, at another server. */
  left: number;
}

export interface PlayerFile {
  /** On the server that made it, the secret that adds a device to its player. */
  key?: string;
  items: Items;
  games: Entry[];
  tables: Record<string, unknown>;
}

/** The server's copy may be ahead of this browser's. */
async function catchUp(): Promise<void> {
  // A player who has no room left needs the file most of all.
  if (backend.online)
    await sync.now().catch((error: unknown) => Problem.has(error, 'player-full') || Promise.reject(error));
}

const listedGames = async (): Promise<Entry[]> => [
  ...(await fetchGames('unfinished')),
  ...(await fetchGames('finished')),
];

export async function saveEverything(): Promise<string> {
  await catchUp();
  const games = (await listedGames()).filter(({ status }) => status !== 'invited');
  const saved = await backend.saveGames(games.map(({ id }) => id));
  const tables = Object.fromEntries(games.map(({ id }, index) => [id, saved[index]]));
  const things = [...allItems(COLLECTIONS)].filter(([, value]) => !isRemoved(fields(value)));
  const items = Object.fromEntries([...things, ...games.map((game) => [`games/${game.id}`, game])]);
  return JSON.stringify({
    kind: KIND,
    format: FORMAT,
    key: backend.online ? await makeCode('file') : undefined,
    items,
    tables,
  });
}

export function readFile(text: string): PlayerFile {
  const refusal = (reason: ErrorReason): Problem => new Problem({ error: reason, why: { reason } });
  let file: Record<string, unknown>;
  try {
    file = fields(JSON.parse(text));
  } catch {
    throw refusal(text.includes(KIND) ? 'player-file-damaged' : 'not-a-player-file');
  }
  if (file.kind !== KIND) throw refusal('deal' in file ? 'player-file-is-record' : 'not-a-player-file');
  if (file.format !== FORMAT) throw refusal('player-file-later');
  const items = Object.entries(fields(file.items));
  const isGame = ([name]: [string, unknown]): boolean => name.startsWith('games/');
  return {
    key: reviveText(file.key) || undefined,
    items: new Map(items.filter((item) => !isGame(item))),
    games: reviveEntries(items.filter(isGame).map(([, game]) => game)),
    tables: fields(file.tables),
  };
}

/** The file's player, if they are on this server, its key still holds, and this device is not yet theirs. */
export async function otherOwner({ key }: PlayerFile): Promise<LinkOwner | undefined> {
  if (!backend.online || !key) return undefined;
  try {
    const owner = await checkCode(key);
    return owner.own ? undefined : owner;
  } catch (error) {
    if (Problem.has(error, 'link-spent')) return undefined;
    throw error;
  }
}

/** Adds the games that are missing, and gives the table that each now has and how many could not be brought. */
async function openGames({ games, tables }: PlayerFile): Promise<{ tableOf: Map<string, string>; left: number }> {
  const own = new Map((await listedGames()).map((game) => [originOf(game), game]));
  const wanted = games.filter((game) => {
    const known = own.get(originOf(game));
    return !known || known.isGone || (!known.outcome && known.id !== game.id && game.at > known.at);
  });
  const found = await backend.openGames(wanted.map(({ id }) => ({ id, game: tables[id] })));
  const tableOf = new Map(games.map((game) => [game.id, own.get(originOf(game))?.id ?? game.id]));
  const entries: Entry[] = [];
  let left = 0;
  for (const [index, game] of wanted.entries()) {
    const id = found[index];
    if (id) {
      tableOf.set(game.id, id);
      entries.push({ ...game, id, origin: id === game.id ? game.origin : originOf(game) });
    } else if (!own.has(originOf(game))) {
      // A finished game counts in the statistics even without its moves.
      if (game.outcome) entries.push(game);
      else left++;
    }
  }
  await backend.addEntries(entries, true);
  return { tableOf, left };
}

/** Adds a file's contents to what the player has. Opening it again adds nothing. With `isOwn`, its key is used first. */
export async function openEverything(file: PlayerFile, isOwn: boolean): Promise<Opened> {
  await catchUp();
  const inventions = (): number => savedGames.value.filter((saved) => !isRemoved(saved)).length;
  const inventionsBefore = inventions();
  const gamesBefore = (await listedGames()).length;
  if (isOwn && file.key) await useCode(file.key);

  const { tableOf, left } = await openGames(file);
  const items = new Map(file.items);
  for (const [name, value] of items) {
    const { table } = fields(value);
    if (name.startsWith('dailies/')) items.set(name, { ...fields(value), table: tableOf.get(String(table)) ?? table });
  }
  // Whoever opens a backup wants back what it has, and the later text of a removed game is not to be lost to it.
  for (const saved of savedGames.value)
    if (isRestorable(saved) && items.has(`workshop/${saved.id}`)) setRemoved(saved.id, undefined);
  for (const collection of COLLECTIONS) collection.merge(items, 'own');
  claimEarlierProgress(randomId(6));
  await Promise.all([catchUp(), gameList.changed()]);
  return { games: (await listedGames()).length - gamesBefore, inventions: inventions() - inventionsBefore, left };
}
