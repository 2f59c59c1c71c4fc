import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { violations } from './looks';
import { awaitChoice, cell, hasTouch, openTable, press, references, resumed, viewOf } from './table';

const openHands = (seats: number, hand: number) =>
  `seats = ${seats}\nstock = { shared = ['all'], hand = ${hand} }\nscore = { count = 'hand', best = 'fewest' }\nmoves.lay = { do = 'lay-from-hand', landing = 'clean' }\nmoves.draw = { do = 'draw', unless = ['lay'] }\nmoves.keep.do = 'keep'`;
/** Eight hands of six are the whole kit. */
const FULL_HANDS = { rules: openHands(8, 6), seed: 1 };

const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute('data-cell') ?? '');

/** Walks the cursor to a cell with the arrow keys, on a board that faces north. */
async function walk(page: Page, to: string) {
  const from = await focused(page);
  for (const [axis, less, more] of [
    [0, 'ArrowLeft', 'ArrowRight'],
    [1, 'ArrowDown', 'ArrowUp'],
  ] as const) {
    const distance = to.charCodeAt(axis) - from.charCodeAt(axis);
    for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(distance < 0 ? less : more);
  }
}

test('a whole game by keyboard alone @desktop', async ({ page }) => {
  const [game] = references('19')
    .filter(({ result }) => result)
    .sort((a, b) => a.moves.length - b.moves.length);
  if (!game) throw new Error('no reference game ends');
  await openTable(page, resumed(game, 0));
  while (!(await focused(page))) await page.keyboard.press('Tab');
  for (const move of game.moves) {
    await awaitChoice(page);
    for (const name of move.split('-')) {
      await walk(page, name);
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('log')).toContainText(move.replace('-', ' to '));
  }
  expect(await viewOf(page)).toMatchObject({ moves: game.moves, result: game.result });
  await expect(page.getByRole('alert')).toContainText('survived the reply');
});

test('shortcuts work on a Russian layout, and moves can be typed in Cyrillic', async ({ page }) => {
  await openTable(page, { game: '18', seed: 1 }, { language: 'ru' });
  const key = (key: string, code: string) => page.locator('body').dispatchEvent('keydown', { key, code });
  await awaitChoice(page);
  await key('з', 'KeyP');
  await expect(page.getByRole('log')).toContainText('Игрок 1: ход пропущен.');
  await awaitChoice(page);
  await key('г', 'KeyU');
  await expect(page.locator('.play')).toHaveAttribute('data-ply', '0');
  for (const [typed, answer] of [
    ['ерунда', page.locator('.problem')],
    ['в2–с3', cell(page, 'C3').and(page.locator('[data-tile]'))],
  ] as const) {
    await key('ь', 'KeyM');
    await expect(page.getByRole('textbox', { name: 'Введите ход' })).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(typed);
    await page.keyboard.press('Enter');
    await expect(answer).toBeVisible();
  }
});

test('a tile from the hand is picked, turned and laid by keys @desktop', async ({ page }) => {
  await openTable(page, { rules: openHands(2, 5), seed: 1 });
  const { hands } = await awaitChoice(page);
  for (const key of ['2', 'n']) await page.keyboard.press(key);
  const target = await focused(page);
  for (const key of ['r', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, target)).toHaveAttribute('data-tile', new RegExp(`^${hands[0]?.[1]}`));
});

test('cells name their tiles, and numerals can stand for notches @desktop', async ({ page }) => {
  await openTable(
    page,
    { game: '14', deal: { board: { C3: 'R1312e', G8: 'Y1111s' }, stocks: [] } },
    { numerals: true },
  );
  const name = 'C3, red tile pointing east: north 2, east 1, south 3, west 1, owner: Player 1, can be played';
  await expect(page.getByRole('grid', { name: 'Board' }).getByRole('gridcell', { name })).toBeVisible();
  await expect(cell(page, 'E9')).toHaveAccessibleName('E9, empty, goal');
  await expect(cell(page, 'B0')).toHaveAccessibleName('B0, empty, outside the playing area');
  await expect(page.locator('.piece').first().locator('text')).toHaveText(['2', '1', '3', '1']);
});

for (const theme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${theme} theme`, async ({ page }) => {
    test.slow();
    const check = async () => expect(await violations(page)).toEqual([]);
    const [game] = references('4').filter(({ players, moves }) => players === 8 && moves.length > 60);
    if (!game) throw new Error('no long reference game for eight');
    await openTable(page, resumed(game, 40), { theme, wholeBoard: true });
    await press(page, 'B1', 'A0');
    await check();
    await page.getByRole('button', { name: hasTouch(page) ? 'Moves and more' : 'Keyboard' }).click();
    await check();
    await openTable(page, resumed(game, game.moves.length), { theme });
    await check();
  });
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
] as const) {
  test(`eight full hands fit ${width}×${height} with the board whole @phone`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openTable(page, FULL_HANDS, { language: 'ru' });
    const tiles = page.locator('[data-seat] .hand svg');
    await expect(tiles).toHaveCount(48);
    for (const part of ['.board', '.seats', '.prompt', '.tray', '.toolbar']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.995 });
    }
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([width, height]);
    expect((await cell(page, 'D4').boundingBox())?.width).toBeGreaterThanOrEqual(24);
    expect((await tiles.last().boundingBox())?.width).toBeGreaterThanOrEqual(11);
  });
}
