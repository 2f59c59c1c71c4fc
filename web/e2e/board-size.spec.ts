import type { Page } from '@playwright/test';
import { host, join } from './company';
import { expect, LOST_CONNECTION, test } from './fixtures';
import { button, openTable, press, references, resumed } from './table';

const SCREENS = [
  { width: 360, height: 640, centre: 50, tenRanks: 42 },
  { width: 375, height: 553, centre: 42, tenRanks: 35 },
];

const cellWidth = (page: Page) =>
  page
    .locator('[data-cell]')
    .first()
    .evaluate((cell) => cell.getBoundingClientRect().width);

/** The words on the screen that are set smaller than 12 pixels. */
function smallPrint(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.play :not(svg *)')]
      .filter(
        (element) =>
          element.checkVisibility() && [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
      )
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
      .map((element) => element.textContent),
  );
}

for (const { width, height, centre, tenRanks } of SCREENS) {
  test(`the board gets a screen of ${width}×${height} @phone`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [games, least] of [
      [['1', '4', '10', '21'], centre],
      [['7', '14', '22'], tenRanks],
    ] as const) {
      for (const game of games) {
        const seats = { 10: 1, 21: 1, 22: 4 }[game as string] ?? 2;
        await openTable(
          page,
          { game, seed: 3, seats: ['open', ...Array<'bot:1'>(seats - 1).fill('bot:1')] },
          { language: 'ru' },
        );
        await page.locator('.play[data-ready]').waitFor();
        const cell = await cellWidth(page);
        console.log(`Game ${game} at ${width}×${height}: ${cell.toFixed(1)} px`);
        expect.soft(cell, `Game ${game}`).toBeGreaterThanOrEqual(least);
        expect.soft(await smallPrint(page)).toEqual([]);
      }
    }
  });

  test(`a review leaves the board its size at ${width}×${height} @phone`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const [game] = references('14')
      .filter(({ result }) => result)
      .sort((a, b) => a.moves.length - b.moves.length);
    if (!game) throw new Error('no finished reference game');
    await openTable(page, resumed(game, game.moves.length), { language: 'ru' });
    await press(page, button(page, 'Разбор'));
    await page.locator('.play.reviewing').waitFor({ timeout: 90_000 });
    expect(await cellWidth(page)).toBeGreaterThanOrEqual(tenRanks);
    expect(await smallPrint(page)).toEqual([]);
  });
}

test('the whole board and the manual’s face are settings, and aids can be turned off @phone', async ({ page }) => {
  await openTable(page, { game: '21', seed: 3 });
  await expect(page.locator('[data-cell]')).toHaveCount(48);
  await press(page, 'B1');
  await expect(page.locator('.overlay .flaw').first()).toBeVisible();
  await expect(page.locator('.piece use[href^="#tile-side"]')).not.toHaveCount(0);

  await openTable(page, { game: '21', seed: 3 }, { wholeBoard: true, face: 'manual', aids: false });
  await expect(page.locator('[data-cell]')).toHaveCount(80);
  await press(page, 'B1');
  await expect(page.locator('.overlay .ring.selected')).toBeVisible();
  await expect(page.locator('.flaw, .piece use[href^="#tile-side"]')).toHaveCount(0);
});

test('six seats on a short screen leave room for names and a notice @phone', async ({
  page,
  newDevice,
  server,
  faults,
}) => {
  faults.allow(LOST_CONNECTION);
  await page.setViewportSize({ width: 375, height: 553 });
  await join(await newDevice(), await host(page, '4?seats=open,open,bot:1,bot:1,bot:1,bot:1'), 'Konstantin');
  const name = page.locator('[data-seat] b', { hasText: 'Konstantin' });
  await expect(name).toBeVisible();
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await server.stop();
  await expect(page.locator('.notice.urgent')).toBeInViewport({ ratio: 1 });
});
