import type { Locator, Page } from '@playwright/test';
import type { Deal, Order } from '../src/api/wire';
import { expect, test } from './fixtures';
import { awaitChoice, button, cell, hasTouch, makeMove, openTable, press, references, resumed, viewOf } from './table';

const prompt = (page: Page) => page.locator('.prompt');
const movesOf = async (page: Page) => (await viewOf(page)).moves;

/** Red on C3 can take yellow on C6 from C5, and would clash with yellow on E6 from E5. */
const DUEL: Order = {
  game: '14',
  deal: { board: { C3: 'R3131n', G1: 'R2221n', C6: 'Y3322s', E6: 'Y2211s', G3: 'Y1111s' }, stocks: [] },
};

/** Drags with the mouse on a desk, and with a finger on a phone. */
async function drag(page: Page, from: Locator, to: Locator) {
  const [start, end] = await Promise.all(
    [from, to].map(async (thing) => {
      const { x, y, width, height } = (await thing.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  if (!start || !end) return;
  if (!hasTouch(page)) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    return page.mouse.up();
  }
  const screen = await page.context().newCDPSession(page);
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  for (const [type, ...touchPoints] of [
    ['touchStart', start],
    ['touchMove', halfway],
    ['touchMove', end],
    ['touchEnd'],
  ] as const) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

const KINDS = {
  open: ['2', /^\?/],
  lay: ['3', /^@/],
  keep: ['1', /^keep$/],
  'lay from hand': ['3', /^[RYGB]\d{4}@/],
  transfer: ['5', /^(..)-(?!\1)..[nesw]$/],
  turn: ['5+turning', /^(..)-\1[nesw]$/],
  carry: ['13', /-/],
  slide: ['15', /-/],
  step: ['18', /-/],
  jump: ['19', /^.[0]-.[24]$/],
  exit: ['22', /-off$/],
  take: ['9', /^x..$/],
  'take a pair': ['6+sliding', /^x....$/],
  pass: ['18', /^pass$/],
} as const;

test('every kind of move is made by tapping @phone @quick', async ({ page }) => {
  test.slow();
  for (const [kind, [game, form]] of Object.entries(KINDS)) {
    await test.step(kind, async () => {
      const all = references(game).flatMap((record) => record.moves.map((move, ply) => ({ record, move, ply })));
      const found = all.find(
        ({ record, move, ply }) => form.test(move) && (record.counts[ply] !== 1 || move === 'keep'),
      );
      if (!found) throw new Error(`no reference game has a move to ${kind}`);
      await openTable(page, resumed(found.record, found.ply));
      await makeMove(page, await awaitChoice(page), found.move);
      expect((await movesOf(page))[found.ply]).toBe(found.move);
    });
  }
});

test('drawing by choice and dropping are buttons @phone', async ({ page }) => {
  const deal = { board: { C4: 'R3333n' }, stocks: [['Y1111', 'Y1133', 'R2221']] };
  await openTable(page, {
    record: JSON.stringify({ game: '1+patience', deal, moves: ['draw', 'keep', 'draw', '@D4n'] }),
  });
  await expect(prompt(page)).toContainText('Draw a tile or lay a tile from your hand.');
  await press(page, button(page, 'Draw'));
  await expect(page.getByRole('group', { name: 'To lay' }).getByRole('img')).toHaveAccessibleName(
    /red tile: 2, 2, 2, 1/,
  );

  // A seat with no tile must start on its corner, and that is taken.
  await openTable(page, { game: '12+four', deal: { board: { A0: 'Y1111n' }, stocks: [['R3333'], ['Y2222'], [], []] } });
  await expect(prompt(page)).toContainText('fits nowhere');
  await press(page, button(page, 'Drop'));
  await expect.poll(() => movesOf(page)).toContain('drop');
});

test('a refused move leaves a ghost and says why @phone', async ({ page }) => {
  await openTable(page, DUEL);
  await press(page, 'C3');
  await expect(cell(page, 'C5')).toHaveAttribute('data-target');
  await expect(cell(page, 'E5')).not.toHaveAttribute('data-target');
  await press(page, 'E5');
  await expect(prompt(page)).toContainText('On E5 the tile would show 3 against 2 on E6.');
  await expect(page.locator('[data-ghost=refused] .clash')).toHaveCount(1);
  await expect(page.locator('.board .clash')).toHaveCount(2);
  await press(page, 'C7');
  await expect(prompt(page)).toContainText('The tile on C6 blocks the way to C7.');
  await press(page, 'C3', 'C6');
  await expect(prompt(page)).toContainText('The tile on C6 is not yours.');
  expect(await movesOf(page)).toEqual([]);
});

test('a capture is shown before it is made', async ({ page }) => {
  await openTable(page, DUEL);
  await press(page, 'C3');
  await (hasTouch(page) ? press(page, 'C5') : cell(page, 'C5').hover());
  await expect(page.locator('.badge.taken')).toHaveCount(1);
  await expect(page.getByText('Would take C6.')).toBeAttached();
  expect(await movesOf(page)).toEqual([]);
  await press(page, 'C5');
  await expect(cell(page, 'C6')).toHaveAccessibleName('C6, empty');
  await expect(page.getByRole('log')).toContainText('Player 1: C3 to C5, took 1.');
});

test('tiles are dragged on the board, from the tray and off the edge, and the page stays put @quick', async ({
  page,
}) => {
  await openTable(page, DUEL);
  await page.evaluate(() => (document.body.style.paddingBottom = '900px'));
  await drag(page, cell(page, 'C3'), cell(page, 'C5'));
  await expect.poll(() => movesOf(page)).toEqual(['C3-C5']);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await openTable(page, { game: '7', deal: { board: {}, stocks: [['Y1111', 'R3333']] } });
  await awaitChoice(page);
  await drag(page, page.locator('[data-source=held]'), cell(page, 'D5'));
  await expect(cell(page, 'D5')).toHaveAttribute('data-tile', 'Y1111n');

  await openTable(page, { game: '20', deal: { board: { A4: 'R3333n', D4: 'R3131n', G7: 'G1111s' }, stocks: [] } });
  await drag(page, cell(page, 'A4'), page.getByRole('heading', { level: 1 }));
  await expect.poll(() => movesOf(page)).toEqual(['A4-off']);
});

test('only the different directions that fit are offered @desktop', async ({ page }) => {
  // Y1123 must show a 1 to the west, which it does pointing south or west.
  await openTable(page, { game: '1', deal: { board: { C4: 'R3131n' }, stocks: [['Y1123', 'R3333']] } });
  await expect(prompt(page)).toContainText('Lay this tile: it must match a neighbour');
  await expect(prompt(page)).toContainText('drawn for you');
  await press(page, 'D4');
  await expect(prompt(page)).toContainText('It fits 2 ways');
  const screen = page.locator('.play');
  await expect(screen).toHaveAttribute('data-aimed', '@D4s');
  await press(page, button(page, 'Turn'));
  await expect(screen).toHaveAttribute('data-aimed', '@D4w');
  await page.keyboard.press('r');
  await expect(screen).toHaveAttribute('data-aimed', '@D4s');
  await cell(page, 'D4').dispatchEvent('wheel', { deltaY: 100 });
  await expect(screen).toHaveAttribute('data-aimed', '@D4w');
  await press(page, 'D4');
  await expect(cell(page, 'D4')).toHaveAttribute('data-tile', 'Y1123w');
});

test('a duty, a forced pass and a stall are explained @desktop', async ({ page }) => {
  await openTable(page, {
    game: '18+reverse',
    deal: { board: { C4: 'R3131n', G1: 'R2221n', C6: 'Y3322s', G8: 'Y1111s' }, stocks: [] },
  });
  await expect(prompt(page)).toContainText('You can capture, so you must.');
  await press(page, 'G1', 'G2');
  await expect(prompt(page).locator('.problem')).toContainText('For example: C4-C5.');

  const stuck = { board: { B8: 'R3131n', G7: 'Y1111s' }, stocks: [] } satisfies Deal;
  await openTable(page, { game: '18+reverse', deal: stuck });
  await expect(prompt(page)).toContainText('had no move and passed');

  await openTable(page, { game: '18', seed: 1 });
  await press(page, button(page, 'Pass'));
  await expect(prompt(page)).toContainText('One more pass ends the game.');

  const stalled = references('14+king').find(({ result }) => JSON.stringify(result) === '{"places":[1,1]}');
  if (!stalled) throw new Error('no reference game stalls');
  await openTable(page, resumed(stalled, stalled.moves.length - 3));
  await expect(prompt(page)).toContainText('Without progress the game ends in 3 turns.');
});
