import type { Backend } from './backend';
import { ask, briefly, inBatches, reachable, send } from './http';
import { watchSocket } from './live';
import { asPlayer } from './player';
import { Problem, type Refused } from './problem';
import type { Seat } from './wire';

/** How long to wait for a job that shows no progress and cannot be cancelled. */
const JOB_SECONDS = 90;

/** One line of a job's answer. */
type JobLine<Output> = { progress: number } | { result: Output } | Refused;

async function* linesOf(response: Response, signal?: AbortSignal): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  while (reader) {
    const { value, done } = await reachable(reader.read(), signal);
    const lines = (rest + (value ?? '')).split('\n');
    rest = done ? '' : (lines.pop() ?? '');
    yield* lines.filter((line) => line !== '');
    if (done) return;
  }
}

function table(id: string): string {
  return `tables/${encodeURIComponent(id)}`;
}

async function batchByBatch<Asked, Told>(
  things: readonly Asked[],
  request: (batch: Asked[]) => Promise<Told[]>,
): Promise<Told[]> {
  const told: Told[] = [];
  for (const batch of inBatches(things)) told.push(...(await request(batch)));
  return told;
}

/** The tables API. */
export const server: Backend = {
  online: true,
  outwardAddress: async () => (await ask<{ url: string | null }>('server')).url,
  create: async (order) => (await ask<{ id: string }>('tables', { body: order })).id,
  join: async (id, seat, name) =>
    (await asPlayer<{ seats: Seat[] }>(`${table(id)}/seats`, { body: { seat, name }, signal: briefly() })).seats,
  view: (id) => ask(table(id)),
  outline: (id) => ask(`${table(id)}/outline`),
  scenes: (id, from, to) => ask(`${table(id)}/scenes?from=${from}&to=${to}`),
  record: async (id) => reachable((await send(`${table(id)}/record`)).text()),
  act: (id, command, seat) =>
    asPlayer(`${table(id)}/actions${seat ? `?seat=${seat}` : ''}`, { body: command, signal: briefly() }),
  rematch: async (id, asked) =>
    (await asPlayer<{ id: string }>(`${table(id)}/rematch`, { body: asked, signal: briefly() })).id,
  watch: (id, watcher) => watchSocket(`api/${table(id)}/live`, watcher),
  overview: () => asPlayer('overview'),
  games: (part, skip) => asPlayer(`games?part=${part}&skip=${skip}`),
  statistics: () => asPlayer('statistics'),
  setRemoved: (id, removed) => asPlayer('games/removal', { body: { id, removed } }),
  saveGames: (ids) => batchByBatch(ids, (body) => asPlayer('files/save', { body })),
  openGames: (games) => batchByBatch(games, (games) => asPlayer('files/open', { body: { games } })),
  kit: async (options, signal) => reachable((await send('kit', { body: options, signal })).blob(), signal),

  async seatsAt(id) {
    try {
      return (await asPlayer<{ seats: Seat[] }>(`${table(id)}/seats`)).seats;
    } catch (error) {
      // Anyone may watch.
      if (Problem.has(error, 'no-player')) return [];
      throw error;
    }
  },

  async addEntries(all, restores) {
    for (const entries of inBatches(all)) await asPlayer('games', { body: { entries, restores } });
  },

  async job(name, input, { table: id, onProgress, signal = onProgress ? undefined : briefly(JOB_SECONDS) } = {}) {
    const response = await send(id ? `${table(id)}/jobs/${name}` : `jobs/${name}`, { body: input, signal });
    for await (const text of linesOf(response, signal)) {
      const line = JSON.parse(text) as JobLine<never>;
      if ('result' in line) return line.result;
      if ('error' in line) throw new Problem(line);
      onProgress?.(line.progress);
    }
    throw Problem.unreachable();
  },
};
