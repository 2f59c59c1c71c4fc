import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { TARGETS } from '../setup/browsers.ts';

/** A file host sends no policy, so the page states its own. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'";
const APP_FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')).sort();
}

function fingerprint(folder: string): string {
  const hash = createHash('sha256');
  for (const name of filesIn(folder)) hash.update(name).update(readFileSync(join(folder, name)));
  return hash.digest('hex').slice(0, 12);
}

/** Runs a module here, and gives the functions that it exports. */
async function started<Exports>(modules: string, name: string): Promise<Exports> {
  // Imported by its path, the script would be taken for CommonJS by older releases of Node.js.
  const script = readFileSync(join(modules, `${name}.js`), 'base64');
  const glue = (await import(`data:text/javascript;base64,${script}`)) as Exports & {
    initSync: (source: { module: Uint8Array }) => void;
  };
  glue.initSync({ module: readFileSync(join(modules, `${name}_bg.wasm`)) });
  return glue;
}

/** The engine's own answer to the catalogue job, so that the first screen need not wait for the engine. */
async function catalogueOf(modules: string): Promise<string> {
  const engine = await started<{ answer: (request: string) => string }>(modules, 'engine');
  const answer = engine.answer(
    JSON.stringify({ ask: { job: { name: 'catalogue', input: {} } }, now: 0, entropy: Array(32).fill(0) }),
  );
  const { result } = JSON.parse(answer) as { result?: object };
  if (!result) throw new Error(`The engine gave no catalogue: ${answer}`);
  return JSON.stringify(result);
}

/** Makes the page a static site: adds the WebAssembly in `modules`, the catalogue, the app's manifest and a service worker. */
export function staticSite(modules: string): Plugin {
  const folder = `assets/modules-${fingerprint(modules)}/`;
  const bytesOf = (module: string): number => statSync(join(modules, `${module}_bg.wasm`)).size;
  const bytes = { engine: bytesOf('engine'), workshop: bytesOf('workshop'), kit: bytesOf('kit') };
  return {
    name: 'static-site',
    async config() {
      const workshopJobs = (await started<{ jobs: () => string[] }>(modules, 'workshop')).jobs();
      return { define: { MODULES: JSON.stringify({ folder, bytes, workshopJobs }) }, worker: { format: 'es' } };
    },

    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],

    async generateBundle() {
      const add = (from: string, name: string, to: string): string =>
        this.emitFile({ type: 'asset', fileName: to + name, source: readFileSync(join(from, name)) });
      for (const name of filesIn(modules)) add(modules, name, folder);
      for (const name of APP_FILES) add(import.meta.dirname, name, '');
      this.emitFile({ type: 'asset', fileName: `${folder}catalogue.json`, source: await catalogueOf(modules) });
    },

    async writeBundle({ dir = '' }) {
      const files = filesIn(dir).map((name) => (name === 'index.html' ? './' : name));
      const source = join(import.meta.dirname, 'service-worker.ts');
      const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source, { target: TARGETS });
      const isKit = (name: string): boolean => name.startsWith(`${folder}kit`);
      const constants = {
        RELEASE: fingerprint(dir),
        FILES: files.filter((name) => !isKit(name)),
        KIT: files.filter(isKit),
      };
      const head = Object.entries(constants).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
      // Not every browser runs a service worker that is a module.
      writeFileSync(join(dir, 'service-worker.js'), head.join('') + code.replace('export {};', ''));
    },
  };
}
