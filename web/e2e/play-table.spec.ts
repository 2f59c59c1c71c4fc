import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { cellsOf } from '../src/api/moves';
import { expect, LOST_CONNECTION, test } from './fixtures';
import { awaitChoice, button, cell, hasTouch, makeMove, openTable, press, viewOf, read } from './table';

const screen = (page: Page) => page.locator('.play');

/** A phone keeps the rarer buttons in a dialog. */
async function choose(page: Page, name: string) {
  if (hasTouch(page)) await button(page, 'Moves and more').click();
  await button(page, name).click();
}

async function playAgainstComputer(page: Page, turns: number) {
  await openTable(page, { game: '14+king', seed: 5, seats: ['open', 'bot:1'] });
  const start = await awaitChoice(page);
  let view = start;
  for (let turn = 0; turn < turns; turn++) {
    await makeMove(page, view, view.legal[0]);
    view = await awaitChoice(page);
  }
  return { start, view };
}

test('a game resumes after a reload and a restart, and moves can be undone @desktop', async ({
  page,
  server,
  faults,
}) => {
  faults.allow(LOST_CONNECTION);
  const { view } = await playAgainstComputer(page, 2);
  await server.restart();
  await page.reload();
  await expect(screen(page)).toHaveAttribute('data-ply', '4');
  await makeMove(page, view, view.legal[0]);
  expect((await awaitChoice(page)).ply).toBe(6);
  await button(page, 'Undo').click();
  await expect(screen(page)).toHaveAttribute('data-ply', '4');
  expect((await awaitChoice(page)).board).toEqual(view.board);
});

test('earlier positions can be stepped through, and cannot be played in @phone', async ({ page }) => {
  const { start, view } = await playAgainstComputer(page, 1);
  await page.reload();
  const [from = 'A0', to = 'A0'] = cellsOf(read(view.moves[0]).move);
  await button(page, 'Previous move').click();
  await page.keyboard.press('ArrowLeft');
  await expect(cell(page, from)).toHaveAttribute('data-tile', start.board[from] ?? '');
  await expect(page.getByText('Move 0 of 2')).toBeVisible();
  await expect(page.locator('[data-movable]')).toHaveCount(0);
  await choose(page, view.moves[0] ?? '');
  await expect(cell(page, to)).toHaveAttribute('data-tile', start.board[from] ?? '');
  await button(page, 'Back to the game').click();
  await expect(screen(page)).toHaveAttribute('data-ready');
});

test('after resigning, the same deal comes again, and a rematch swaps the seats and turns the board @phone', async ({
  page,
}) => {
  const { start } = await playAgainstComputer(page, 1);
  const resign = async () => {
    await choose(page, 'Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(page.getByRole('region', { name: 'You lost' })).toContainText('resigned');
  };
  await resign();
  await button(page, 'Same deal again').click();
  await expect(screen(page)).toHaveAttribute('data-ply', '0');
  expect((await awaitChoice(page)).board).toEqual(start.board);
  await resign();
  await button(page, 'Rematch').click();
  await expect(page.locator('.board')).toHaveAttribute('data-up', 's');
  expect((await awaitChoice(page)).seat).toBe(2);
});

test('an exported record opens as the same game @desktop', async ({ page }) => {
  const { view } = await playAgainstComputer(page, 2);
  await choose(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  const record = await readFile(await download.path(), 'utf8');
  await expect(page.getByRole('textbox', { name: 'The game’s record' })).toHaveValue(record);
  await openTable(page, { record });
  expect(await viewOf(page)).toMatchObject({ game: '14+king', moves: view.moves, board: view.board });
});

test('the moves of several computers are shown one at a time @desktop', async ({ page }) => {
  await openTable(page, { game: '22', seed: 1, seats: ['open', 'bot:1', 'bot:1', 'bot:1'] }, { pace: 'normal' });
  const [from = '', to = ''] = (await awaitChoice(page)).legal[0]?.split('-') ?? [];
  const timing = screen(page).evaluate(
    (element) =>
      new Promise<number[]>((resolve) => {
        const times: number[] = [];
        const note = () => times.push(performance.now()) && element.getAttribute('data-ply') === '4' && resolve(times);
        new MutationObserver(note).observe(element, { attributeFilter: ['data-ply'] });
      }),
  );
  await press(page, from, to);
  const times = await timing;
  expect(times).toHaveLength(4);
  expect((times[3] ?? 0) - (times[0] ?? 0)).toBeGreaterThan(1500);
  await expect(page.locator('.board .piece [data-dye]')).toHaveCount(Object.keys((await viewOf(page)).board).length);
});

test('tiles glide and fade, but not under reduced motion @desktop', async ({ page }) => {
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    await page.emulateMedia({ reducedMotion });
    await openTable(page, { game: '14', deal: { board: { C3: 'R3131n', C6: 'Y3322s', G8: 'Y1111s' }, stocks: [] } });
    const glides = await page.evaluateHandle(() => {
      const seen: string[] = [];
      addEventListener('transitionrun', (event) => seen.push(event.propertyName));
      return seen;
    });
    await press(page, 'C3', 'C5');
    await expect(page.locator('.piece:not(.ghost)')).toHaveCount(2);
    expect((await glides.jsonValue()).includes('translate')).toBe(reducedMotion !== 'reduce');
  }
});

test('an unknown table says so @desktop', async ({ page, faults }) => {
  faults.allow(/status of 404|WebSocket/);
  await page.goto('/#/play/nosuchtable');
  await expect(page.getByRole('heading', { name: 'This game cannot be shown' })).toBeVisible();
});
