// Runs one WebAssembly module, away from the page's thread.
import type { Call, Reply } from './calls';

interface Glue {
  default: (source: { module_or_path: ArrayBuffer }) => Promise<unknown>;
  answer: (request: string) => string | Uint8Array;
}

let loaded: Glue | undefined;

function send(reply: Reply): void {
  postMessage(reply);
}

async function load(call: Call): Promise<Glue> {
  const glue = (await import(/* @vite-ignore */ call.glue)) as Glue;
  await glue.default({ module_or_path: await call.code.arrayBuffer() });
  return glue;
}

Object.assign(globalThis, { reportProgress: (progress: number): void => send({ progress }) });

onmessage = async ({ data: call }: MessageEvent<Call>): Promise<void> => {
  loaded ??= await load(call).catch(() => undefined);
  try {
    send(loaded ? { answer: loaded.answer(call.request) } : { isMissing: true });
  } catch (error) {
    send({ thrown: String(error) });
  }
};
