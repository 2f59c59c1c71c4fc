// The file that holds all that a player has. It is a stored format.
import { backend, Problem } from '../api';
import { allItems } from '../api/ledger';
import { adoptTickets } from '../api/player';
import { sync } from '../api/sync.svelte';
import { forgetGame, games, listedGames } from '../history/games';
import { originOf, reviveSummaries } from '../history/summary';
import type { Items } from '../storage/collection';
import { isRemoved, isRestorable, LONG_AGO } from '../storage/removal';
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

/** The server's copy may be ahead of this browser's. */
async function catchUp(): Promise<void> {
  if (!backend.online) return;
  // A player who has run out of room needs the file most of all.
  await sync.now().then(() => adoptTickets()).catch((error: unknown) => Problem.has(error, 'player-full') || Promise.reject(error));
}

export async function saveEverything(): Promise<string> {
  await catchUp();
  const ids = listedGames().map(({ id }) => id);
  const tables = Object.fromEntries((await backend.saveGames(ids)).map((game, index) => [ids[index], game]));
  const items = Object.fromEntries([...allItems(COLLECTIONS)].filter(([, value]) => !isRemoved(fields(value))));
  return JSON.stringify({ kind: KIND, format: FORMAT, key: await backend.fileKey(), items, tables });
}

function parse(text: string): { key?: string; items: Items; tables: Record<string, unknown> } {
  const refusal = (reason: string): Problem => new Problem({ error: reason, why: { reason } });
  let file: Record<string, unknown>;
  try {
    file = fields(JSON.parse(text));
  } catch {
    throw refusal(text.includes(KIND) ? 'player-file-damaged' : 'not-a-player-file');
  }
  if (file.kind !== KIND) throw refusal('deal' in file ? 'player-file-is-record' : 'not-a-player-file');
  if (file.format !== FORMAT) throw refusal('player-file-later');
  return { key: reviveText(file.key) || undefined, items: new Map(Object.entries(fields(file.items))), tables: fields(file.tables) };
}

/** Adds a file's contents to what the player has. Opening it again adds nothing. */
export async function openEverything(text: string): Promise<Opened> {
  const { key, items, tables } = parse(text);
  await catchUp();
  const inventions = (): number => savedGames.value.filter((saved) => !isRemoved(saved)).length;
  const [gamesBefore, inventionsBefore] = [listedGames().length, inventions()];

  const filed = reviveSummaries([...items].flatMap(([name, value]) => (name.startsWith('games/') && items.delete(name) ? [value] : [])));
  const own = new Map(listedGames().map((game) => [originOf(game), game]));
  const wanted = filed.filter((game) => {
    const known = own.get(originOf(game));
    // A game that is listed under its own id may still have lost its seat, or its table.
    return !known || known.id === game.id || (!known.outcome && game.at > known.at);
  });
  const found = await backend.openGames(wanted.map(({ id }) => ({ id, game: tables[id] })), key);

  let left = 0;
  for (const [index, game] of wanted.entries()) {
    const [known, id = game.id] = [own.get(originOf(game)), found[index] ?? undefined];
    // A finished game counts in the statistics even without its moves.
    if (!found[index] && (known || !game.outcome)) left += known ? 0 : 1;
    else items.set(`games/${id}`, { ...game, id, origin: id === game.id ? game.origin : originOf(game) });
    if (found[index] && known && known.id !== id) forgetGame(known.id, known.id === game.id ? LONG_AGO : Date.now());
  }
  const tableNow = new Map(filed.map((game) => [game.id, found[wanted.indexOf(game)] ?? own.get(originOf(game))?.id]));
  for (const [name, value] of items) {
    const { table } = fields(value);
    if (name.startsWith('dailies/')) items.set(name, { ...fields(value), table: tableNow.get(String(table)) ?? table });
  }

  // Whoever opens a backup wants back what it has, and the later text of a removed game is not to be lost to it.
  for (const saved of savedGames.value) if (isRestorable(saved) && items.has(`workshop/${saved.id}`)) setRemoved(saved.id, undefined);
  const removed = new Set(games.value.filter(isRemoved).map(({ id }) => `games/${id}`));
  for (const collection of COLLECTIONS) {
    collection.replace(new Map([...items].filter(([name]) => removed.has(name))));
    collection.merge(items, 'own');
  }
  await catchUp();
  return { games: listedGames().length - gamesBefore, inventions: inventions() - inventionsBefore, left };
}
