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

/** Stores a table's next event. The answer is false if another tab stored that one first. */
export function addEvent(id: string, sequence: number, event: object): Promise<boolean> {
  return using(async (database) => {
    const { store, done } = database.transaction('events', 'readwrite', { durability: 'strict' });
    const isNext = (await store.count([id, sequence])) === 0;
    await Promise.all([isNext && store.add(event, [id, sequence]), done]);
    return isNext;
  });
}

export async function deleteTables(): Promise<void> {
  await using((database) => Promise.all([database.clear('setups'), database.clear('events')]));
}
