import type { Locator, Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { awaitChoice, button, cell, hasTouch, makeMove, openTable, press, viewOf, read } from './table';

/** On a touch screen the second tap comes once the first has put `shown` on the screen. */
async function doubleTap(page: Page, target: Locator, shown: Locator) {
  if (!hasTouch(page)) return target.dblclick({ delay: 60 });
  await target.waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // The taps carry their own times, so a slow machine cannot part them.
  for (const timestamp of [start, start + 0.2]) {
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      timestamp,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', timestamp: timestamp + 0.02, touchPoints: [] });
    await shown.waitFor();
  }
}

async function fromMenu(page: Page, name: string) {
  if (hasTouch(page)) await button(page, 'Moves and more').click();
  await button(page, name).click();
}

test('a double tap on Pass passes for one person', async ({ page }) => {
  await openTable(page, { game: '18', seed: 1, seats: ['open', 'open'] });
  await doubleTap(page, page.locator('[data-move=pass]'), page.locator('.play[data-ready][data-ply="1"]'));
  await expect(page.locator('.play[data-ready]')).toHaveAttribute('data-ply', '1');
  expect((await viewOf(page)).moves).toEqual(['pass']);
});

test('people at one device stop on the spot, and are told who resigns', async ({ page }) => {
  await openTable(page, { game: '17', seed: 1, seats: ['open', 'open'], names: ['Mum', 'Petya'] });
  await fromMenu(page, 'Resign');
  await expect(page.getByRole('dialog')).toContainText('Mum: resign this game?');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await fromMenu(page, 'Offer to stop');
  await button(page, 'We all agree').click();
  await expect(page.getByText('The players agreed to stop.')).toBeVisible();
});

test('the computer answers an offer to stop @desktop', async ({ page }) => {
  await openTable(page, { game: '13', seed: 1, seats: ['open', 'bot:1'] });
  await fromMenu(page, 'Offer to stop');
  await button(page, 'Offer').click();
  await expect(page.getByText('The players agreed to stop.')).toBeVisible();
});

test('Back leaves the game in one step once its dialog is closed @desktop', async ({ page }) => {
  await openTable(page, { game: '13' });
  const before = page.url();
  await openTable(page, { game: '14', seats: ['open', 'open'] });
  await button(page, 'Resign').click();
  await button(page, 'Play on').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(before);
});

test('tapping the hinted cell plays the hinted direction @phone', async ({ page }) => {
  await openTable(page, { game: '1', seed: 9, seats: ['open', 'bot:1'] });
  const { ply } = await awaitChoice(page);
  await press(page, button(page, 'Hint'));
  const hinted = await page.getByRole('region', { name: 'Hint' }).locator('b').innerText();
  await press(page, read(hinted).to ?? '');
  await expect(page.locator('.play')).toHaveAttribute('data-aimed', hinted);
  await press(page, page.locator('[data-confirm]'));
  await expect.poll(async () => (await viewOf(page)).moves[ply]).toBe(hinted);
});

test('an undo says how far it went, and mending a mis-tap is no help @desktop', async ({ page }) => {
  await openTable(page, { game: '1', seed: 9, seats: ['open', 'open'] });
  const view = await awaitChoice(page);
  await makeMove(page, view, view.legal[0]);
  await awaitChoice(page);
  await button(page, 'Undo').click();
  await expect(page.getByText('Moves taken back: 2.')).toBeVisible();
  expect((await viewOf(page)).helped).toBe(false);
});

test('the daily deal is not forfeited without a word, and its day ends at midnight @desktop', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 5, 12) });
  await page.goto('/#/new/8');
  await page.getByRole('button', { name: /^Daily deal/ }).click();
  await button(page, 'Show me the solution').click();
  await expect(page.getByRole('dialog')).toContainText('will not count as solved');
  await button(page, 'Show it').click();
  await expect(page.getByText('so this deal does not count')).toBeVisible();

  await page.goto('/#/new/8');
  await page.evaluate(() => {
    const key = 'quadradomino.dailies';
    const stored = JSON.parse(localStorage.getItem(key) ?? '');
    Object.assign(stored.data[0], { solved: true, shown: false, moves: 24 });
    localStorage.setItem(key, JSON.stringify(stored));
    dispatchEvent(new StorageEvent('storage', { key }));
  });
  await expect(page.getByRole('button', { name: /^Daily deal solved/ })).toBeVisible();
  await page.clock.fastForward('13:00:00');
  await expect(page.getByRole('button', { name: /^Daily deal:/ })).toBeVisible();
});

test('a hint that fails is no help, and the verdict is asked for again @desktop', async ({ page, faults }) => {
  faults.allow(/net::ERR_/);
  await page.route(/verdict/, (route) => route.abort());
  await openTable(page, { game: '8', seed: 1 });
  await expect(page.locator('[data-verdict=unknown]')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.locator('.prompt.refused')).toBeVisible();
  expect((await viewOf(page)).helped).toBe(false);
  await page.unrouteAll();
  await expect(page.locator('[data-verdict=winnable]')).toBeVisible();
});

test('arranging: two tiles are turned in a row, and one is dragged onto the stock @desktop', async ({ page }) => {
  await page.goto('/#/arrange/14');
  const first = page.locator('[data-cell][data-tile]').nth(0);
  const second = page.locator('[data-cell][data-tile]').nth(1);
  const names = async () =>
    [await first.getAttribute('data-tile'), await second.getAttribute('data-tile')].map((tile) => tile?.slice(0, 5));
  const before = await names();
  for (const tile of [first, second]) await press(page, tile, page.locator('.tools button').first());
  expect(await names()).toEqual(before);

  await page.goto('/#/arrange/1');
  const stock = page.locator('[data-tray="0"]');
  const tile = await stock.locator('button').first().getAttribute('data-tile');
  await stock.locator('button').first().dragTo(cell(page, 'B1'));
  await expect(stock.locator(`[data-tile=${tile}]`)).toHaveCount(0);
  await cell(page, 'B1').dragTo(stock);
  await expect(stock.locator(`[data-tile=${tile}]`)).toHaveCount(1);
});

test('a game travels as a link or through a chat, with the computer in its seat @desktop', async ({
  page,
  newDevice,
}) => {
  await openTable(page, { game: '14', seed: 1, seats: ['open', 'bot:2'] });
  await button(page, 'Export').click();
  const record = await page.locator('textarea').inputValue();
  await button(page, 'Share as a link').click();
  const friend = await newDevice();
  await friend.goto(await page.getByRole('textbox', { name: 'Share as a link' }).inputValue());
  await friend.locator('section .primary').click();
  await expect(friend.locator('[data-seat="2"]')).toContainText('Computer');

  await friend.goto('/#/import');
  await friend
    .locator('textarea')
    .fill(`Look!\n\`\`\`json\n${record.replace(/"([^"]*)"/g, '“$1”')}\n\`\`\`\nYour move`);
  await expect(friend.locator('section .primary')).toBeVisible();
});

test('the workshop refuses a PDF and an empty file, and lists a file by its title @desktop', async ({ page }) => {
  await page.goto('/#/workshop');
  const open = (name: string, text: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await open('kit.pdf', '%PDF-1.7\n');
  await expect(page.getByRole('alert')).toContainText('is a PDF');
  await open('none.toml', ' \n');
  await expect(page.getByRole('alert')).toContainText('is empty');
  await open(
    'download (2).toml',
    'format = 1\ntitle = "Pairs"\nseats = "2..4"\n[deal]\nall = { tiles = "all", cells = "centre", facing = "random" }\n[moves.take]\ndo = "take-pair"\n[score]\ncount = "taken"\n',
  );
  await page.waitForURL(/workshop\/./);
  await page.goto('/#/workshop');
  await expect(page.locator('.saved a')).toHaveText(['Pairs']);
});
