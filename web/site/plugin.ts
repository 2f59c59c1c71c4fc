import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';

/** A file host sends no policy, so the page states its own. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'";
const APP_FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];
const LATER_SCREENS = 'Workshop|Print|Introduction|Player|AddDevice|MoveSeat|Arrange|Import|OwnGames|Puzzles|Analysis|History|Removed';
/** These wait until they are needed, or until somebody has made a move. */
const LATER = new RegExp(`/(jobs|kit|en|ru|examples|text-file|later-(?!lessons)\\w+|${LATER_SCREENS})[-._]|^icon-`);

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')).sort();
}

function fingerprint(folder: string): string {
  const hash = createHash('sha256');
  for (const name of filesIn(folder)) hash.update(name).update(readFileSync(join(folder, name)));
  return hash.digest('hex').slice(0, 12);
}

/** Makes the page a static site: adds the WebAssembly in `modules`, the app's manifest and a service worker. */
export function staticSite(modules: string): Plugin {
  const folder = `assets/modules-${fingerprint(modules)}/`;
  return {
    name: 'static-site',
    config: () => ({ define: { MODULES_FOLDER: JSON.stringify(folder) }, worker: { format: 'es' } }),

    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],

    generateBundle() {
      const add = (from: string, name: string, to: string): string =>
        this.emitFile({ type: 'asset', fileName: to + name, source: readFileSync(join(from, name)) });
      for (const name of filesIn(modules)) add(modules, name, folder);
      for (const name of APP_FILES) add(import.meta.dirname, name, '');
    },

    async writeBundle({ dir = '' }) {
      const files = filesIn(dir).map((name) => (name === 'index.html' ? './' : name));
      const source = join(import.meta.dirname, 'service-worker.ts');
      const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
      const constants = {
        RELEASE: fingerprint(dir),
        FIRST: files.filter((name) => !LATER.test(name)),
        REST: files.filter((name) => LATER.test(name)),
      };
      const head = Object.entries(constants).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
      // Not every browser runs a service worker that is a module.
      writeFileSync(join(dir, 'service-worker.js'), head.join('') + code.replace('export {};', ''));
    },
  };
}
