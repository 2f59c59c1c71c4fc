// Runs one WebAssembly module, away from the page's thread.
import type { Call, Module, Reply } from './calls';

interface Glue {
  default: () => Promise<unknown>;
  answer: (request: string) => string | Uint8Array;
}

const loaded = new Map<Module, Glue>();

function send(reply: Reply): void {
  postMessage(reply);
}

async function load({ module, folder }: Call): Promise<Glue> {
  const glue = (await import(/* @vite-ignore */ `${folder}${module}.js`)) as Glue;
  await glue.default();
  loaded.set(module, glue);
  return glue;
}

Object.assign(globalThis, { reportProgress: (progress: number): void => send({ progress }) });

onmessage = async ({ data: call }: MessageEvent<Call>): Promise<void> => {
  const glue = loaded.get(call.module) ?? (await load(call).catch(() => undefined));
  try {
    send(glue ? { answer: glue.answer(call.request) } : { isMissing: true });
  } catch (error) {
    send({ thrown: String(error) });
  }
};
