import type { Order } from '../src/api/wire';
import { expect, test } from './fixtures';
import { violations } from './looks';
import { awaitChoice, openTable, press, viewOf } from './table';

function arranged(board: Record<string, string>, moves: string[] = []): Order {
  return { record: JSON.stringify({ game: '14', players: 2, deal: { board, stocks: [] }, moves }) };
}

test('a hint shows a move and its reason, and can be played @phone', async ({ page }) => {
  await openTable(
    page,
    arranged({ D1: 'R3333n', E1: 'R1212n', D8: 'Y1111s', E8: 'Y2222s', F8: 'Y1133s', B6: 'Y3233s', B4: 'Y3322s' }),
  );
  await press(page, page.getByRole('button', { name: 'Hint' }));
  const hint = page.getByRole('region', { name: 'Hint' });
  await expect(hint).toContainText(/[A-H]\d-[A-H]\d\s+\w.+\./);
  const move = await hint.locator('b').innerText();
  await expect.poll(async () => (await viewOf(page)).helped).toBe(true);
  await press(page, hint.getByRole('button', { name: 'Play it' }));
  await expect(hint).toBeHidden();
  expect((await viewOf(page)).moves).toEqual([move]);

  await openTable(page, arranged({ B1: 'R3333n', G2: 'R1112n', E8: 'Y1111s' }), { language: 'ru' });
  await press(page, page.getByRole('button', { name: 'Совет' }));
  await expect(page.getByRole('region', { name: 'Совет' })).toContainText('Не даёт сопернику выиграть.');
});

test('the key for a hint works outside patiences too @desktop', async ({ page }) => {
  await openTable(page, arranged({ B1: 'R3333n', G2: 'R1112n', E8: 'Y1111s' }));
  await awaitChoice(page);
  await page.keyboard.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('Stops your opponent from winning.');
});

test('a review shows its progress, then the chances and the slip with a better move @desktop', async ({ page }) => {
  await openTable(page, arranged({ E2: 'R3333n', B1: 'R1212n', E7: 'Y1111s', G8: 'Y2222s' }, ['E2-C2', 'E7-E0']));
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/jobs/review*', (route) => held.then(() => route.continue()));
  await page.getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('progressbar', { name: 'Reviewing the game…' })).toBeVisible();
  release();

  const graph = page.getByRole('slider', { name: 'Chances through the game' });
  await expect(graph).toHaveAttribute('aria-valuetext', 'After move 2: Player 1 0%, Player 2 100%');
  await page.getByRole('button', { name: /Move 1: E2-C2.*→ 0%.*Better was/ }).click();
  await expect(page.locator('.play')).toHaveAttribute('data-ply', '0');
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('E2-C2?');
  await graph.press('ArrowRight');
  await expect(page.locator('.play')).toHaveAttribute('data-ply', '1');
  expect(await violations(page)).toEqual([]);
});
