import type { Page } from '@playwright/test';
import type { Move, View } from '../src/api/wire';
import { isMet, LESSONS } from '../src/study/lessons';
import { expect, test } from './fixtures';
import { ask, button, makeMove, openTable, press, viewOf } from './table';

test.use({ showsLessons: true });

async function viewAfter(page: Page, game: string, number: number, moves: Move[]): Promise<View> {
  const { deal, opening = [] } = { ...LESSONS[game]?.[number] };
  return (await ask(page, 'preview', { order: { game, deal }, moves: [...opening, ...moves] })).view;
}

test('the referee agrees with every lesson of every game @desktop', async ({ page }) => {
  const { games } = await ask(page, 'catalogue', {});
  expect(Object.keys(LESSONS)).toEqual(games.map(({ game }) => game));
  for (const [game, lessons] of Object.entries(LESSONS)) {
    expect(lessons.length).toBeGreaterThan(1);
    for (const [number, { aim, answer }] of lessons.entries()) {
      expect.soft((await viewAfter(page, game, number, [])).seat, `${game}/${number}`).toBe(1);
      expect.soft(isMet(aim, await viewAfter(page, game, number, answer)), `${game}/${number}`).toBe(true);
    }
  }
});

test('a game opens with its lessons once, and a wrong move can be tried again', async ({ page }) => {
  await page.goto('/');
  const play = page.locator('[data-game="14"]').first().getByRole('button', { name: /^Play/ });
  await play.click();
  await page.locator('.play[data-ready]').waitFor();
  await makeMove(page, await viewAfter(page, '14', 0, []), 'B5-B4');
  await press(page, button(page, 'Try again'));
  for (const [number, { answer }] of (LESSONS['14'] ?? []).entries()) {
    await expect(page.getByText(`Step ${number + 1} of 2`)).toBeVisible();
    await page.locator('.play[data-ready]').waitFor();
    await expect(page.locator('.piece [data-dye=light]').first()).toBeVisible();
    await makeMove(page, await viewAfter(page, '14', number, []), answer[0]);
    await expect(page.getByText('That’s it!')).toBeVisible();
    await press(page, button(page, number === 0 ? 'Next' : 'Start the game'));
  }
  await expect(page).toHaveURL(/#\/play\//);
  await page.goBack();
  await play.click();
  await expect(page).toHaveURL(/#\/play\//);
});

test('a newcomer’s patience is a small one, and lessons can be skipped for good @desktop', async ({ page }) => {
  await page.goto('/');
  await page.locator('[data-game="8"]').first().getByRole('button', { name: /^Play/ }).click();
  await button(page, 'Skip in all games').click();
  await expect(page).toHaveURL(/#\/play\//);
  const left = Object.keys((await viewOf(page)).board).filter((cell) => Number(cell[1]) < 5);
  expect(left.length).toBeLessThanOrEqual(16);
  await page.goBack();
  await page.locator('[data-game="4"]').first().getByRole('button', { name: /^Play/ }).click();
  await expect(page).toHaveURL(/#\/play\//);
});

test('lessons opened from a game take its keys, and lead back to it @desktop', async ({ page }) => {
  await openTable(page, { game: '14' });
  const table = page.url();
  await page.locator('a[href^="#/lessons"]').click();
  await expect(page.getByText('Step 1 of 2')).toBeVisible();
  await page.locator('.play[data-ready]').waitFor();
  await page.keyboard.press('b');
  await expect(page.locator('[data-cell]:focus')).toHaveCount(1);
  for (const key of ['Enter', 'n', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText(/That’s it!|That move is allowed/)).toBeVisible();
  await page.keyboard.press('u');
  await expect(button(page, 'Show me')).toBeVisible();
  await button(page, 'Back to the game').click();
  await expect(page).toHaveURL(table);
});
