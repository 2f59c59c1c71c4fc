import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { staticSite } from './site/plugin.ts';

/** Where `npm run dev` finds a running `quadradomino serve`. */
const server = process.env.QUADRADOMINO_URL ?? 'http://127.0.0.1:8080';

/** Where `scripts/site` has put the WebAssembly modules. */
const modules = process.env.QUADRADOMINO_MODULES;

export default defineConfig({
  base: './',
  plugins: [svelte(), modules ? staticSite(modules) : null],
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Left alone, what the catalogue shares with other screens is split into some thirty requests.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] } } },
  },
  server: {
    fs: { allow: ['.', '../crates/words/locales', '../crates/print/art', '../examples/rules'] },
    proxy: { '/api': { target: server, ws: true } },
  },
});
