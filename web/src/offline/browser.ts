import type { Backend,  Ticket } from '../api/backend';
import { Problem, type Refused } from '../api/problem';
import { BASIC_JOBS } from '../api/wire';
import { call } from './calls';
import { fetchTheRest } from './install';
import { addTable } from './shelf';
import { ask, change, randomId, stored, watch } from './tables';

async function issueTicket(id: string, what: string, facts: object): Promise<Ticket> {
  const token = randomId();
  return { token, seats: (await change(id, what, { ...facts, key: token })).seats };
}

/** The backend of the static site: WebAssembly in workers, and tables in this browser's storage. */
export const browser: Backend = {
  online: false,
  outwardAddress: () => Promise.resolve(null),
  join: (id, seat, name) => issueTicket(id, 'join', { seat, name }),
  rekey: (id, old) => issueTicket(id, 'rekey', { old }),
  seatsOf: async (id, key) => (await change(id, 'view', { key })).seats,
  view: async (id) => (await change(id, 'view')).view,
  outline: async (id) => ask('tables', { ask: 'outline', table: await stored(id) }),
  scenes: async (id, from, to) => ask('tables', { ask: 'scenes', facts: { from, to }, table: await stored(id) }),
  record: async (id) => ask('tables', { ask: 'record', table: await stored(id) }),
  watch: (id, _tokens, watcher) => watch(id, watcher),

  async create(order) {
    const id = randomId();
    await addTable(id, await ask('tables', { ask: 'create', facts: { order } }));
    return id;
  },

  async act(id, key, command) {
    const { view } = await change(id, 'act', { key, command });
    fetchTheRest();
    return view;
  },

  async rematch(id, key, sameDeal) {
    const next = randomId();
    await change(id, 'rematch', { key, sameDeal, id: next });
    return next;
  },

  async job(name, input, options = {}) {
    const table = options.table ? await stored(options.table) : undefined;
    return ask(BASIC_JOBS.includes(name) ? 'tables' : 'jobs', { ask: 'job', facts: { name, input }, table }, options);
  },

  async kit(options, signal) {
    // A line of JSON, and then the document's bytes.
    const bytes = (await call('kit', options, { signal })) as Uint8Array<ArrayBuffer>;
    const end = bytes.indexOf('\n'.charCodeAt(0));
    const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as { type: string } | Refused;
    if ('error' in head) throw new Problem(head);
    return new Blob([bytes.subarray(end + 1)], head);
  },
};
