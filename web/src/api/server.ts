import type { Backend, Ticket } from './backend';
import { watchSocket } from './live';
import { Problem, type Refused } from './problem';
import type { Seat } from './wire';

interface Sending {
  body?: object;
  token?: string;
  signal?: AbortSignal;
}

/** One line of a job's answer. */
type JobLine<Output> = { progress: number } | { result: Output } | Refused;

/** Addresses are relative, so that a proxy can serve the page under any path. */
async function send(path: string, { body, token, signal }: Sending = {}): Promise<Response> {
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const request = { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body), signal };
  const response = await reachable(fetch(`api/${path}`, request), signal);
  if (response.ok) return response;
  // A refusal that is not ours comes from a proxy whose server is down.
  const refused = (await response.json().catch(() => null)) as Refused | null;
  throw refused?.error ? new Problem(refused) : Problem.unreachable();
}

async function reachable<T>(transfer: Promise<T>, signal?: AbortSignal): Promise<T> {
  try {
    return await transfer;
  } catch {
    signal?.throwIfAborted();
    throw Problem.unreachable();
  }
}

async function ask<T>(path: string, sending?: Sending): Promise<T> {
  return reachable((await send(path, sending)).json() as Promise<T>);
}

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

/** The tables API. */
export const server: Backend = {
  online: true,
  outwardAddress: async () => (await ask<{ url: string | null }>('server')).url,
  create: async (order) => (await ask<{ id: string }>('tables', { body: order })).id,
  join: (id, seat, name) => ask<Ticket>(`${table(id)}/seats`, { body: { seat, name } }),
  seatsOf: async (id, token) => (await ask<{ seats: Seat[] }>(`${table(id)}/seats`, { token })).seats,
  rekey: (id, token) => ask<Ticket>(`${table(id)}/tokens`, { token, body: {} }),
  view: (id) => ask(table(id)),
  outline: (id) => ask(`${table(id)}/outline`),
  scenes: (id, from, to) => ask(`${table(id)}/scenes?from=${from}&to=${to}`),
  record: async (id) => reachable((await send(`${table(id)}/record`)).text()),
  act: (id, token, command) => ask(`${table(id)}/actions`, { token, body: command }),
  rematch: async (id, token, sameDeal) =>
    (await ask<{ id: string }>(`${table(id)}/rematch`, { token, body: { same_deal: sameDeal } })).id,
  watch: (id, tokens, watcher) => watchSocket(`api/${table(id)}/live`, tokens, watcher),
  kit: async (options, signal) => reachable((await send('kit', { body: options, signal })).blob(), signal),

  async job(name, input, { table: id, onProgress, signal } = {}) {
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
