import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { APIResponse, Locator, Page } from '@playwright/test';
import { HELD, readMove, type Parts } from '../src/api/moves';
import { isCell } from '../src/api/notation';
import type { Deal, GameResult, Jobs, Move, Order, View } from '../src/api/wire';
import type { Settings } from '../src/storage/settings';
import { expect } from './fixtures';

const TURN = '[data-turn]';

export interface Reference {
  game: string;
  players: number;
  deal: Deal;
  moves: Move[];
  counts: number[];
  result: GameResult | null;
}

/** The reference games of one ruleset. */
export function references(game: string): Reference[] {
  const text = readFileSync(
    resolve(import.meta.dirname, '../../crates/rules/tests/data/reference-games.jsonl'),
    'utf8',
  );
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Reference)
    .filter((record) => record.game === game);
}

/** The order for a table that stands where a reference game did after so many moves. */
export function resumed({ game, players, deal, moves }: Reference, ply: number): Order {
  return { record: JSON.stringify({ game, players, deal, moves: moves.slice(0, ply) }) };
}

/** Runs in the page: stores values as another tab would, and not again on a reload. */
function store({ id, stored }: { id: string; stored: object }) {
  if (location.origin === 'null' || sessionStorage.getItem(id)) return;
  sessionStorage.setItem(id, 'stored');
  for (const [name, data] of Object.entries(stored)) {
    const key = `quadradomino.${name}`;
    localStorage.setItem(key, JSON.stringify({ format: 1, data }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** Asks something of the server as the page's player, whom the browser's cookie names. With `data` it is a POST. */
export async function asPlayer(page: Page, path: string, data?: object): Promise<APIResponse> {
  const { secret } = await (await page.request.post('/api/player/hello')).json();
  return page.request.fetch(path, { method: data ? 'POST' : 'GET', data, headers: { 'quadradomino-device': secret } });
}

export async function post(page: Page, path: string, data: object): Promise<void> {
  await expect(await asPlayer(page, path, data)).toBeOK();
}

/** Has the server do a job. */
export async function ask<Name extends keyof Jobs>(
  page: Page,
  name: Name,
  data: Jobs[Name]['input'],
): Promise<Jobs[Name]['output']> {
  const answer = await page.request.post(`/api/jobs/${name}`, { data });
  const last = JSON.parse((await answer.text()).trim().split('\n').at(-1) ?? '');
  expect(last.error, JSON.stringify(data)).toBeUndefined();
  return last.result;
}

/** Makes a table whose people all play on this page, and opens it. */
export async function openTable(page: Page, order: Order, settings: Partial<Settings> = {}): Promise<void> {
  const made = await page.request.post('/api/tables', { data: { ...order, local: true } });
  await expect(made).toBeOK();
  const { id } = await made.json();
  const seat = (order.seats?.indexOf('open') ?? 0) + 1;
  await post(page, `/api/player/tables/${id}/seats`, { seat, name: '' });
  const stored = { settings: { pace: 'instant', sound: false, introduced: true, ...settings } };
  if (page.url() === 'about:blank') {
    await page.addInitScript(store, { id, stored });
    await page.goto(`/#/play/${id}`);
  } else {
    await page.evaluate(store, { id, stored });
    await page.evaluate((id) => (location.hash = `/play/${id}`), id);
    if (settings.language) await page.reload();
  }
  await page.locator(`.play[data-table="${id}"]`).waitFor({ timeout: 45_000 });
}

/** What the server says of the table that is open. */
export async function viewOf(page: Page): Promise<View> {
  const address = page.url().replace('#/play/', 'api/tables/');
  const view: View = await (await fetch(address)).json();
  // A secret hand is shown only to the page's player.
  return view.hands.flat().some((tile) => tile.startsWith('?')) ? (await asPlayer(page, address)).json() : view;
}

/** Waits for an element, and gives its data and its middle. Over thousands of taps this is far cheaper than a locator. */
function find(page: Page, selector: string): Promise<{ x: number; y: number; ply?: string; aimed?: string }> {
  return page.evaluate(async (selector) => {
    for (
      const deadline = Date.now() + 30_000;
      Date.now() < deadline;
      await new Promise((wake) => setTimeout(wake, 10))
    ) {
      const element = document.querySelector<HTMLElement>(selector);
      const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      if (element) return { ...element.dataset, x: x + width / 2, y: y + height / 2 };
    }
    throw new Error(`nothing matches ${selector}`);
  }, selector);
}

/** Waits until the page has a choice to offer or the game is over, and gives the view then. */
export async function awaitChoice(page: Page): Promise<View> {
  for (;;) {
    const { ply } = await find(page, '.play[data-ready], .play:has(#result)');
    const view = await viewOf(page);
    const isForced = view.legal.length === 1 && ['draw', 'pass'].includes(view.legal[0] ?? '');
    if (view.ply === Number(ply) && !isForced) return view;
  }
}

/** The parts of a text that must be a move. */
export function read(text: string | undefined): Parts {
  const parts = readMove(text ?? '');
  if (!parts) throw new Error(`${text} is not a move`);
  return parts;
}

/** Keeps requests waiting until the function that it gives is called. */
export async function hold(page: Page, url: string): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return () => release();
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Opens a folded part of a game's screen, unless it is open. */
export async function unfold(page: Page, title = 'Options'): Promise<void> {
  const summary = page.locator('summary').filter({ hasText: new RegExp(`^${title}`) });
  if (await summary.evaluate((element) => !element.closest('details')?.open)) await summary.click();
}

export function cell(page: Page, name: string): Locator {
  return page.locator(`[data-cell=${name}]`);
}

/** Taps on a phone and clicks on a desk, on whatever is on top at the middle of each thing. */
export async function press(page: Page, ...things: (Locator | string)[]): Promise<void> {
  for (const thing of things) {
    const target = typeof thing === 'string' ? cell(page, thing) : thing;
    if (!hasTouch(page)) await target.click({ force: true });
    else {
      const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
      await singly(page, x + width / 2, y + height / 2, typeof thing === 'string' ? 'board' : '', () =>
        target.tap({ force: true }),
      );
    }
  }
}

const lastTaps = new WeakMap<Page, { x: number; y: number; repeats: string; at: number }>();

/** Waits, as a person does, so that a tap where the last one was is not half of a double tap. */
async function singly(page: Page, x: number, y: number, repeats: string, tap: () => Promise<void>) {
  const last = lastTaps.get(page);
  const isDouble = last && Math.hypot(x - last.x, y - last.y) < 32 && !(repeats && repeats === last.repeats);
  if (isDouble) await page.waitForTimeout(Math.max(0, last.at + 360 - Date.now()));
  await tap();
  lastTaps.set(page, { x, y, repeats, at: Date.now() });
}

export function hasTouch(page: Page): boolean {
  return (page.viewportSize()?.width ?? 0) < 700;
}

/**
 * Makes a legal move through the page's own controls, and waits until it is shown.
 * Of directions that show the same digits the page may offer only one, and then that one is played.
 */
export async function makeMove(page: Page, view: View, move: string | undefined): Promise<void> {
  const { kind, source, to, facing } = read(move);
  const hit = async (selector: string) => {
    const { x, y } = await find(page, selector);
    const repeats = selector.startsWith('[data-cell') ? 'board' : selector === TURN ? TURN : '';
    await (hasTouch(page) ? singly(page, x, y, repeats, () => page.touchscreen.tap(x, y)) : page.mouse.click(x, y));
  };
  if (kind !== 'word' && source !== HELD)
    await hit(isCell(source) ? `[data-cell=${source}]` : `[data-source=${source}]`);
  if (to) await hit(`[data-cell=${to}]`);
  if (kind === 'word' || kind === 'exit') await hit(`[data-move="${move}"]`);

  const made = `.play:not([data-ply="${view.ply}"])`;
  const tile = (isCell(source) ? view.board[source] : source === HELD ? view.held : source) ?? '';
  const tried = new Set();
  for (
    let { aimed } = await find(page, `.play[data-aimed], ${made}`);
    aimed;
    { aimed } = await find(page, '.play[data-aimed]')
  ) {
    const shown = read(aimed).facing;
    const isAlike = shows(tile, shown) === shows(tile, facing);
    if (shown === facing || (isAlike && (tried.has(shown) || (await page.locator(TURN).count()) === 0))) {
      await hit('[data-confirm]');
      break;
    }
    tried.add(shown);
    await hit(TURN);
  }
  await find(page, made);
}

/** The digits that a tile shows to the north, east, south and west. */
function shows(tile: string, facing = 'n'): string {
  const digits = tile.slice(1, 5);
  const start = 4 - 'nesw'.indexOf(facing);
  return (digits + digits).slice(start, start + 4);
}
