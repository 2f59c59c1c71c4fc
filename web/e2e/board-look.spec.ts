import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { ask, awaitChoice, button, cell, makeMove, openTable, press, viewOf } from './table';

const dyes = (page: Page) =>
  page
    .locator('.piece [data-dye]')
    .evaluateAll((tiles) => [...new Set(tiles.map((tile) => tile.getAttribute('data-dye')))].sort());
const overlay = (page: Page) => page.locator('.overlay > *');
const note = (page: Page, name: string) => page.locator(`.board [data-mark=${name}]`);

test('at rest nothing lies over the tiles, until one is picked up or a hint is asked for @phone', async ({ page }) => {
  for (const game of ['6', '21', '20']) {
    await openTable(page, { game, seed: 3, seats: game === '21' ? ['open'] : ['open', 'bot:1'] });
    await awaitChoice(page);
    await expect(overlay(page)).toHaveCount(0);
  }
  const { threatened } = await viewOf(page);
  expect(threatened.length).toBeGreaterThan(1);
  const tile = threatened[0] ?? '';
  await press(page, tile);
  await expect(page.locator('.overlay .threatened')).toHaveCount(1);
  await press(page, tile);
  await expect(overlay(page)).toHaveCount(0);
  await press(page, button(page, 'Hint'));
  await expect(page.locator('.overlay .threatened')).toHaveCount(threatened.length);

  await openTable(page, { game: '20', seed: 3, seats: ['open', 'bot:1'] });
  await awaitChoice(page);
  await press(page, page.locator('[data-cell][data-tile]:not([data-movable])').first());
  await expect(page.locator('.overlay .mobile')).toHaveCount(await page.locator('[data-cell][data-movable]').count());
});

test('a mark is explained the first time that it appears, without moving the board @phone', async ({ page }) => {
  await openTable(page, { game: '14', seed: 3, seats: ['open', 'bot:1'] });
  await awaitChoice(page);
  await expect(note(page, 'goal')).toHaveText('Your goal');
  await expect(note(page, 'target')).toHaveCount(0);
  const place = await cell(page, 'D2').boundingBox();
  await press(page, 'D2');
  await expect(note(page, 'target')).toHaveText('It can go here');
  expect(await cell(page, 'D2').boundingBox()).toEqual(place);
  await expect(note(page, 'target')).toHaveCount(0);

  await page.reload();
  await awaitChoice(page);
  await press(page, 'D2');
  await expect(page.locator('.overlay .target').first()).toBeVisible();
  await expect(note(page, 'target')).toHaveCount(0);
  await press(page, button(page, 'Rules'), page.getByText('Marks on the board'));
  await expect(page.getByRole('dialog').locator('[data-mark=target]')).toHaveText('It can go here');
});

test('tiles keep their face in every deal of a match @desktop', async ({ page }) => {
  const rules = `${readFileSync(new URL('../../crates/rules/games/14.toml', import.meta.url), 'utf8')}\n[ends.at-once]\nwhen = ["1 or more turns"]\nresult = "wins"`;
  await openTable(page, { rules, seats: ['open', 'open'], match: { deals: 3 } });
  for (let deal = 1; deal < 3; deal++) {
    const view = await awaitChoice(page);
    await makeMove(page, view, view.legal[0]);
    await press(page, button(page, 'Next deal'));
    await page.locator('.play[data-ready][data-ply="0"]').waitFor();
    expect(await dyes(page)).toEqual(['dark', 'light']);
  }
});

test('a hand that cannot be turned is drawn as it will land @phone', async ({ page }) => {
  const file = readFileSync(new URL('../../examples/rules/block-dominoes.toml', import.meta.url), 'utf8');
  const rules = await ask(page, 'variants', { rules: file, variants: ['partners'] });
  await openTable(page, { rules, seed: 2, seats: ['open', 'open', 'open', 'open'] });
  /** Which digit is drawn at which angle. */
  const drawn = (selector: string) =>
    page
      .locator(`${selector} use[href^="#tile-side"]`)
      .evaluateAll((sides) =>
        sides.map((side) => `${side.getAttribute('transform')}${side.getAttribute('href')}`).sort(),
      );
  for (let turn = 0; turn < 2; turn++) {
    await button(page, 'Show my tiles').click();
    const view = await awaitChoice(page);
    const move = view.legal.find((legal) => legal.includes('@')) ?? '';
    const inHand = await drawn(`[data-source=${move.slice(0, 5)}]`);
    await makeMove(page, view, move);
    expect(inHand).toHaveLength(4);
    expect(await drawn('.piece.last')).toEqual(inHand);
  }
});

test('a picture puzzle’s loose tiles are 40 pixels wide, and keep their face in the next puzzle @phone', async ({
  page,
}) => {
  const strengths = JSON.stringify({ format: 1, data: [{ kind: 'gaps', grade: 3, tried: 9, solved: 9 }] });
  await page.addInitScript((stored) => localStorage.setItem('quadradomino.puzzles', stored), strengths);
  await page.goto('/#/puzzles?kind=gaps');
  const loose = page.locator('[data-source]');
  await loose.first().waitFor({ timeout: 90_000 });
  expect(await loose.count()).toBeGreaterThan(7);
  expect((await loose.last().boundingBox())?.width).toBeGreaterThanOrEqual(40);
  const first = await page.locator('.play').elementHandle();
  await press(page, button(page, 'Answer'));
  await button(page, 'Next puzzle').tap();
  await first?.waitForElementState('hidden');
  await expect(loose.first().locator('use[href^="#tile-side"]')).toHaveCount(4);
});
