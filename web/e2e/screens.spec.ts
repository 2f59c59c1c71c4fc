import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { expectSound } from './looks';
import { PLACES } from './places';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const stored: Record<string, unknown> = JSON.parse(read('../src/app/stored-format-1.json'));

async function settle(page: Page) {
  await page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
}

test.describe('every screen', () => {
  test.use({ showsLessons: true });

  // A missing message is a console error, which fails any test.
  for (const place of PLACES) {
    test(`#/${place} is sound in both themes, and speaks both languages`, async ({ page, faults, isMobile }) => {
      if (place === 'history') {
        faults.allow(/status of 404/);
        await page.addInitScript(
          (games) => localStorage.setItem('quadradomino.games', games),
          JSON.stringify(stored['quadradomino.games']),
        );
      }
      await page.goto(`/#/${place}`);
      await settle(page);
      await expect(page).toHaveTitle(/^[^А-я]+ · Quadradomino$/);
      if (!isMobile) await expectSound(page);
      // A phone's header has no room for the button.
      const russian = page.getByTitle('Русский');
      await (isMobile ? russian.dispatchEvent('click') : russian.click());
      await expect(page).toHaveTitle(/[А-я].* · Квадрадомино$/);
      await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
      // Russian words are the longer, so the phone is checked with them.
      if (isMobile) await expectSound(page);
    });
  }
});

test('the language follows the browser, and settings outlast a reload @phone', async ({ newDevice, viewport }) => {
  const page = await newDevice({ locale: 'ru-RU', viewport });
  await page.goto('/#/basics');
  await page.getByRole('button', { name: 'Настройки' }).click();
  await expectSound(page);
  await page.getByLabel('Тёмное').check();
  await page.getByLabel('Цифры вместо рисок').check();
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Settings');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules that all the games share');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(27, 28, 23)');
  await expect(page.getByRole('img', { name: /^red tile/ }).first()).toHaveText('1312');
});

test('the menu leads to a screen and closes @phone', async ({ page }) => {
  await page.goto('/#/import');
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expectSound(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Games', exact: true }).tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('link', { name: 'Daily deals' }).tap();
  await expect(page.locator('[data-game]')).toHaveCount(11);
  await expect(page.getByRole('banner').getByRole('link', { name: 'Puzzles' })).toBeInViewport({ ratio: 1 });
});

test('the first load, up to a game on the board, is under 250 kB @desktop', async ({ newDevice }) => {
  // Russian has the larger messages.
  const page = await newDevice({ locale: 'ru-RU' });
  await page.goto('/');
  await page
    .getByRole('button', { name: /^Играть/ })
    .first()
    .click();
  await page.locator('[data-ready]').waitFor();
  const sizes = await page.evaluate(() =>
    performance.getEntries().flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : [])),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`first load: ${total} bytes`);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThan(250_000);
});
