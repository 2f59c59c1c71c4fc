// The tables kept in this browser. Their setups and events have the same formats as in a server's database.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { Problem } from '../api/problem';

interface Layout extends DBSchema {
  setups: { key: string; value: object };
  events: { key: [id: string, sequence: number]; value: object };
}

export interface StoredTable {
  setup: object;
  events: object[];
}

/** Raise it, and convert in `upgrade`, when the stores change. */
const VERSION = 1;
let database: Promise<IDBPDatabase<Layout>> | undefined;

async function using<T>(work: (database: IDBPDatabase<Layout>) => Promise<T>): Promise<T> {
  try {
    database ??= openDB<Layout>('quadradomino', VERSION, {
      upgrade(created) {
        created.createObjectStore('setups');
        created.createObjectStore('events');
      },
    });
    return await work(await database);
  } catch (error) {
    database = undefined;
    throw new Problem({ error: String(error), why: { reason: 'browser-storage' } });
  }
}

export function loadTable(id: string): Promise<StoredTable | undefined> {
  return using(async (database) => {
    const setup = await database.get('setups', id);
    return setup && { setup, events: await database.getAll('events', IDBKeyRange.bound([id, 0], [id, Infinity])) };
  });
}

export async function addTable(id: string, setup: object): Promise<void> {
  await using((database) => database.add('setups', setup, id));
}

/** Stores a table's next event, with the rematch that it points to or not at all. It is false if another tab came first. */
export function addEvent(id: string, sequence: number, event: object, rematch?: { id: string; setup: object }): Promise<boolean> {
  return using(async (database) => {
    const transaction = database.transaction(['events', 'setups'], 'readwrite', { durability: 'strict' });
    const [events, setups] = [transaction.objectStore('events'), transaction.objectStore('setups')];
    const isNext = (await events.count([id, sequence])) === 0;
    await Promise.all([isNext && rematch && setups.add(rematch.setup, rematch.id), isNext && events.add(event, [id, sequence]), transaction.done]);
    return isNext;
  });
}

export async function deleteTables(): Promise<void> {
  await using((database) => Promise.all([database.clear('setups'), database.clear('events')]));
}
