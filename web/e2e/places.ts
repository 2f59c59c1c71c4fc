import { readFileSync } from 'node:fs';

const source = readFileSync(new URL('../src/app/screens.ts', import.meta.url), 'utf8');
const SCREENS = [...source.matchAll(/^ {2}'?([\w-]*)'?: \{/gm)].map(([, name]) => name ?? '');

/** Where a screen is worth seeing, if not at its bare name. The tables' own tests see to those that need one. */
const WORTH_SEEING: Record<string, string[]> = {
  new: ['new/16+side-partners?online=1&clock=60-1&seed=7', 'new/1?seats=open,open,bot:2'],
  learn: ['learn', 'learn/2', 'learn/3', 'learn/done'],
  arrange: ['arrange/12'],
  puzzles: ['puzzles', 'puzzles?kind=gaps'],
  lessons: ['lessons/7'],
  play: [],
  seat: [],
  device: [],
};

/** The addresses of all the screens, after `#/`. */
export const PLACES = [...SCREENS.flatMap((name) => WORTH_SEEING[name] ?? [name]), 'nowhere'];
