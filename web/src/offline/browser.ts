import type { Backend } from '../api/backend';
import { Problem, type Refused } from '../api/problem';
import type { FiledGame } from '../api/wire';
import { digest, randomId } from '../storage/digest';
import { call } from './calls';
import { readCatalogue } from './downloads';
import { keepTheKit } from './install';
import { addEntries, games, overview, setRemoved, statistics } from './game-list';
import { addTable, loadTable } from './table-store';
import { ask, change, stored, watch } from './tables';

async function openGame({ id, game }: FiledGame): Promise<string | null> {
  if (await loadTable(id)) return id;
  const copy = digest(id) + digest(game);
  if (await loadTable(copy)) return copy;
  const setup = await ask<object>({ restore: game }).catch((error: unknown) => {
    if (Problem.mayPass(error)) throw error;
  });
  if (setup) await addTable(copy, setup);
  return setup ? copy : null;
}

async function saveGame(id: string): Promise<unknown> {
  const table = await loadTable(id);
  return table ? ask('save', table) : null;
}

/** Calls made at once would each start a worker. */
async function oneByOne<Asked, Told>(things: readonly Asked[], work: (thing: Asked) => Promise<Told>): Promise<Told[]> {
  const told: Told[] = [];
  for (const thing of things) told.push(await work(thing));
  return told;
}

/** The backend of the static site: WebAssembly in workers, and tables in this browser's storage. */
export const browser: Backend = {
  online: false,
  outwardAddress: () => Promise.resolve(null),
  join: async (id, seat, name) => (await change(id, { join: { seat, name } })).seats,
  seatsAt: async (id) => (await change(id, 'view')).seats,
  view: async (id) => (await change(id, 'view')).view,
  outline: async (id) => ask('outline', await stored(id)),
  scenes: async (id, from, to) => ask({ scenes: { from, to } }, await stored(id)),
  record: async (id) => ask('record', await stored(id)),
  watch,
  overview,
  games,
  statistics,
  addEntries,
  setRemoved,
  saveGames: (ids) => oneByOne(ids, saveGame),
  openGames: (games) => oneByOne(games, openGame),

  async create(order) {
    const id = randomId(16);
    await addTable(id, await ask({ create: order }));
    return id;
  },

  async act(id, command) {
    const { view } = await change(id, { act: command });
    keepTheKit();
    return view;
  },

  async rematch(id, asked) {
    const next = randomId(16);
    await change(id, { rematch: { id: next, asked } });
    return next;
  },

  async job(name, input, options = {}) {
    if (name === 'catalogue') return readCatalogue();
    const table = options.table ? await stored(options.table) : undefined;
    return ask({ job: { name, input } }, table, options);
  },

  async kit(options, signal) {
    // A line of JSON, and then the document's bytes.
    const bytes = (await call('kit', options, { signal })) as Uint8Array<ArrayBuffer>;
    const end = bytes.indexOf('\n'.charCodeAt(0));
    const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as
      { type: string; name: string } | Refused;
    if ('error' in head) throw new Problem(head);
    return new File([bytes.subarray(end + 1)], head.name, head);
  },
};
