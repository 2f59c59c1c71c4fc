import type { Deal } from '../src/api/wire';
import { expect, test } from './fixtures';
import { example, playNamelessMatch } from './one-device';
import { awaitChoice, button, makeMove, openTable, press, references, resumed, viewOf } from './table';

const BLOCK = example('block-dominoes');
const SMALL_HANDS = example('draw-dominoes').replace('hand = 7', 'hand = 2');

test('nameless people keep their names and points through a match @desktop', async ({ page }) => {
  await openTable(page, { rules: SMALL_HANDS, seats: ['open', 'open'], match: { deals: 2 } });
  await playNamelessMatch(page);
});

test('a curtain hides each hand, from a screen reader too @desktop', async ({ page }) => {
  const rules = example('draw-dominoes');
  await openTable(page, { rules, seats: ['open', 'open'], names: ['Anna', 'Boris'], seed: 4 });
  let hasDrawn = false;
  for (let turn = 0; !hasDrawn || turn % 2 === 1; turn++) {
    await expect(page.getByText(`Pass the device to ${turn % 2 === 0 ? 'Anna' : 'Boris'}`)).toBeVisible();
    const view = await viewOf(page);
    for (const tile of view.hands[turn % 2] ?? []) expect(await page.content()).not.toContain(tile);
    await button(page, 'Show my tiles').click();
    for (let own = await awaitChoice(page); own.seat === view.seat; own = await viewOf(page)) {
      own = await awaitChoice(page);
      if (own.held) await expect(page.getByRole('log')).toContainText('clockwise');
      hasDrawn ||= own.held !== null;
      await makeMove(page, own, own.legal[0]);
    }
    await expect(page.getByRole('log')).not.toContainText('clockwise');
  }
});

test('a forced pass waits for its player, and the curtain that follows is not lifted by a late tap @phone', async ({
  page,
}) => {
  await page.clock.install();
  const deal = { board: { D1: 'G1111n' }, stocks: [['R3333', 'Y1111']] } satisfies Deal;
  await openTable(
    page,
    { rules: BLOCK.replace('hand = 6', 'hand = 1'), seats: ['open', 'open'], deal },
    { pace: 'normal' },
  );
  await button(page, 'Show my tiles').click();
  await expect(page.locator('[data-move=pass]')).toBeVisible();
  await page.clock.runFor(5000);
  expect((await viewOf(page)).ply).toBe(0);

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator('[data-move=pass]').click();
  await expect(button(page, 'Show my tiles')).toBeDisabled();
  await page.clock.resume();
  await expect(button(page, 'Show my tiles')).toBeEnabled();
});

test('Undo in a finished game starts a copy, and leaves the result', async ({ page }) => {
  const [game] = references('14').filter(({ result }) => result !== null);
  if (!game) throw new Error('no finished reference game');
  await openTable(page, resumed(game, game.moves.length));
  const finished = { address: page.url(), view: await viewOf(page) };
  await press(page, button(page, 'Undo'));
  await expect(page.getByText('This is a copy')).toBeVisible();
  expect(await viewOf(page)).toMatchObject({ result: null, helped: true, ply: game.moves.length - 1 });
  await page.goto(finished.address);
  await expect(page.locator('#result')).toBeVisible();
  expect(await viewOf(page)).toMatchObject({ result: game.result, helped: false, moves: finished.view.moves });
});
