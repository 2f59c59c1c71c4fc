import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { test, type Host } from './host';

async function readyAt(page: Page, ply: number): Promise<void> {
  await expect(page.locator('.play[data-ready]')).toHaveAttribute('data-ply', String(ply), { timeout: 30_000 });
}

async function move(page: Page): Promise<void> {
  await page.locator('[data-movable]').first().click();
  await page.locator('[data-target]').first().click();
}

function board(page: Page): Promise<string[]> {
  return page
    .locator('.play [data-cell]')
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('data-tile') ?? ''));
}

async function start(page: Page, host: Host, level = 1): Promise<void> {
  await page.goto(`${host.url}#/new/14+king?seats=open,bot:${level}`);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await readyAt(page, 0);
  await page.evaluate(() => navigator.serviceWorker.ready);
}

async function everythingIsKept(page: Page): Promise<void> {
  const kept = () =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().filter(({ url }) => /\/(engine|workshop|kit)(_bg\.wasm|\.js)$/.test(url)).length;
    });
  await expect.poll(kept, { timeout: 30_000 }).toBe(6);
}

test('the site can be installed, and fetches no asset twice and the kit not before a move', async ({ page, host }) => {
  await start(page, host);
  const assets = host.sent.map(([file]) => file).filter((file) => file.startsWith('assets/'));
  expect(assets).toEqual([...new Set(assets)]);
  expect(assets.filter((file) => file.endsWith('.wasm'))).toEqual([
    expect.stringContaining('engine'),
    expect.stringContaining('workshop'),
  ]);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('with the network off a game survives a reload and goes on, and the heavy parts work', async ({
  page,
  host,
  context,
}) => {
  await start(page, host);
  await move(page);
  await readyAt(page, 2);
  await everythingIsKept(page);
  host.stop();
  await context.setOffline(true);

  await move(page);
  await readyAt(page, 4);
  const before = await board(page);
  await page.reload();
  await readyAt(page, 4);
  expect(await board(page)).toEqual(before);
  await move(page);
  await readyAt(page, 6);

  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/[A-H]\d-[A-H]\d/);

  await page.goto(`${host.url}#/new/8`);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.locator('.verdict')).toContainText('Still winnable', { timeout: 30_000 });

  await page.goto(`${host.url}#/print`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download PDF' }).click();
  expect((await readFile(await (await download).path())).toString('latin1')).toMatch(/^%PDF[^]*\/Count 43\b/);

  await page.goto(`${host.url}#/workshop/new?game=7`);
  await page.getByRole('button', { name: 'Test the game' }).click();
  await expect(page.getByRole('button', { name: 'Save the report' })).toBeVisible({ timeout: 60_000 });
});

test('one look at the catalogue is enough to play with the network off', async ({ page, host, context }) => {
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.stop();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByRole('button', { name: /^Play/ }).first().click();
  await readyAt(page, 0);
});

test('puzzles of each kind are made with the network off', async ({ page, host, context }) => {
  await start(page, host);
  await move(page);
  await everythingIsKept(page);
  host.stop();
  await context.setOffline(true);
  const rounds = Number(process.env.PUZZLE_ROUNDS ?? 2);
  for (const [kind, heading] of [
    ['win', /Win in/],
    ['finish', /Finish in/],
    ['gaps', /Complete the picture/],
  ] as const) {
    await page.goto(`${host.url}#/puzzles?kind=${kind}`);
    const waits = [];
    for (let round = 0; round < rounds; round++) {
      const began = Date.now();
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await page.getByRole('button', { name: 'Answer' }).waitFor();
      waits.push(Date.now() - began);
      await page.getByRole('button', { name: 'Answer' }).click();
      await page.getByRole('button', { name: 'Next puzzle' }).click();
    }
    console.log(`The longest wait for a "${kind}" puzzle: ${Math.max(...waits)} ms`);
  }
});

test('no WebAssembly runs on the thread that draws the page', async ({ page, host }) => {
  // This script runs in the page, and not in its workers.
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'WebAssembly'));
  await start(page, host, 5);
  await move(page);
  await readyAt(page, 2);
  expect(await page.evaluate(() => typeof WebAssembly)).toBe('undefined');
});

test('an update keeps the games', async ({ page, host }) => {
  await start(page, host);
  await move(page);
  await readyAt(page, 2);
  const before = await board(page);

  host.isUpdated = true;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => undefined));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  await expect(page.locator('body')).not.toHaveAttribute('data-release');
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'later');
  await readyAt(page, 2);
  expect(await board(page)).toEqual(before);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('two tabs follow the same game', async ({ page, host, context }) => {
  await start(page, host);
  const other = await context.newPage();
  await other.goto(page.url());
  await readyAt(other, 0);
  await move(other);
  await readyAt(other, 2);
  await page.bringToFront();
  await readyAt(page, 2);
  expect(await board(page)).toEqual(await board(other));
});

test('a backup is suggested once there is something to lose, and carries the games to another browser', async ({
  page,
  host,
  browser,
}) => {
  await start(page, host);
  await move(page);
  await readyAt(page, 2);
  const before = await board(page);
  await page.goto(`${host.url}#/`);
  await expect(page.getByRole('region', { name: 'In progress' })).toBeVisible();
  await expect(page.getByText('kept only in this browser')).toHaveCount(0);
  await page.goto(`${host.url}#/workshop/new?game=7`);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.goto(`${host.url}#/`);
  await page.getByRole('link', { name: 'Show me how' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save everything' }).click(),
  ]);

  const other = await browser.newPage();
  await other.goto(`${host.url}#/player`);
  for (const [file, news] of [
    [await download.path(), 'games: 1. To your workshop: 1.'],
    [await download.path(), 'already'],
    [fileURLToPath(new URL('../../src/player/file-format-1.json', import.meta.url)), 'games: 2. To your workshop: 1.'],
  ] as const) {
    await other.getByLabel('Open a saved file').setInputFiles(file);
    await expect(other.getByRole('status')).toContainText(news);
  }
  await other.goto(`${host.url}#/`);
  await other
    .getByRole('region', { name: 'In progress' })
    .getByRole('link', { name: /Race to the dot/ })
    .click();
  await readyAt(other, 2);
  expect(await board(other)).toEqual(before);
  await move(other);
  await readyAt(other, 4);
  await other.close();
});
