import type { JobOptions } from '../api/backend';
import { Problem } from '../api/problem';

/** The folder of the modules, whose name changes with their contents. The site's build fills it in. */
declare const MODULES_FOLDER: string;

export type Module = 'tables' | 'jobs' | 'kit';

export interface Call {
  module: Module;
  folder: string;
  request: string;
}

export type Reply = { progress: number } | { answer: string | Uint8Array } | { thrown: string } | { isMissing: true };

const MOST_IDLE = 2;
const idle: Record<Module, Worker[]> = { tables: [], jobs: [], kit: [] };

function missingPart(): Problem {
  return new Problem({ error: 'this part has not been downloaded', why: { reason: 'not-downloaded' } });
}

/** Each call has a worker to itself, so that thinking delays nothing else and can be stopped at once. */
export function call(module: Module, request: object, { onProgress, signal }: JobOptions = {}): Promise<string | Uint8Array> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = idle[module].pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const finished = new AbortController();
    const fail = (error: unknown): void => {
      finished.abort();
      worker.terminate();
      reject(error);
    };
    signal?.addEventListener('abort', () => fail(signal.reason), finished);
    worker.onerror = () => fail(missingPart());
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if ('progress' in reply) return onProgress?.(reply.progress);
      if ('isMissing' in reply) return fail(missingPart());
      if ('thrown' in reply) return fail(new Error(reply.thrown));
      finished.abort();
      if (idle[module].length < MOST_IDLE) idle[module].push(worker);
      else worker.terminate();
      resolve(reply.answer);
    };
    const folder = new URL(MODULES_FOLDER, document.baseURI).href;
    worker.postMessage({ module, folder, request: JSON.stringify(request) } satisfies Call);
  });
}
