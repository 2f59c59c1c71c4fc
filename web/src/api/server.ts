import type { Backend } from './backend';
import { ask, attachment, briefly, inBatches, reachable, send } from './http';
import { watchSocket } from './live';
import { asPlayer } from './player';
import { Problem, type Refused } from './problem';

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
  outwardAddress: async () => (await ask('GET server', {})).url,
  create: async (order) => (await ask('POST tables', { body: order })).id,
  join: async (id, seat, name) =>
    (await asPlayer('POST player/tables/{id}/seats', { id, body: { seat, name }, signal: briefly() })).seats,
  view: (id) => ask('GET tables/{id}', { id }),
  outline: (id) => ask('GET tables/{id}/outline', { id }),
  scenes: (id, from, to) => ask('GET tables/{id}/scenes', { id, query: { from, to } }),
  record: async (id) => reachable((await send(`${table(id)}/record`)).text()),
  act: (id, command, seat) =>
    asPlayer('POST player/tables/{id}/actions', {
      id,
      query: { seat: seat ?? undefined },
      body: command,
      signal: briefly(),
    }),
  rematch: async (id, asked) =>
    (await asPlayer('POST player/tables/{id}/rematch', { id, body: asked, signal: briefly() })).id,
  watch: (id, watcher) => watchSocket(`api/${table(id)}/live`, watcher),
  overview: () => asPlayer('GET player/overview', {}),
  games: (part, skip) => asPlayer('GET player/games', { query: { part, skip } }),
  statistics: () => asPlayer('GET player/statistics', {}),
  setRemoved: async (id, removed) => void (await asPlayer('POST player/games/removal', { body: { id, removed } })),
  saveGames: (ids) => batchByBatch(ids, (body) => asPlayer('POST player/files/save', { body })),
  openGames: (games) => batchByBatch(games, (games) => asPlayer('POST player/files/open', { body: { games } })),
  kit: async (options, signal) => reachable(attachment(await send('kit', { body: options, signal })), signal),

  async seatsAt(id) {
    try {
      return (await asPlayer('GET player/tables/{id}/seats', { id })).seats;
    } catch (error) {
      // Anyone may watch.
      if (Problem.has(error, 'no-player')) return [];
      throw error;
    }
  },

  async addEntries(all, restores) {
    for (const entries of inBatches(all)) await asPlayer('POST player/games', { body: { entries, restores } });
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
