// Runs one WebAssembly module, away from the page's thread. The first message is the address of its script, and the rest are calls.
import type { Call, Reply } from './calls';

interface Glue {
  default: (source: { module_or_path: ArrayBuffer }) => Promise<unknown>;
  answer: (request: string) => string | Uint8Array;
}

let script: Promise<Glue | undefined> | undefined;
let loaded: Glue | undefined;

function send(reply: Reply): void {
  postMessage(reply);
}

async function load(code: Blob): Promise<Glue | undefined> {
  const glue = await script;
  await glue?.default({ module_or_path: await code.arrayBuffer() });
  return glue;
}

Object.assign(globalThis, { reportProgress: (progress: number): void => send({ progress }) });

onmessage = async ({ data: call }: MessageEvent<string | Call>): Promise<void> => {
  if (typeof call === 'string') {
    script = import(/* @vite-ignore */ call).catch(() => undefined);
    return;
  }
  loaded ??= await load(call.code).catch(() => undefined);
  try {
    send(loaded ? { answer: loaded.answer(call.request) } : { isMissing: true });
  } catch (error) {
    send({ thrown: String(error) });
  }
};
