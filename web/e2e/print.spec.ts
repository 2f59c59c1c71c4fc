import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { expectSound } from './looks';

/** A whole kit takes a debug build several seconds on a busy machine. */
const SLOW = { timeout: 60_000 };

async function downloaded(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const arrival = page.waitForEvent('download', SLOW);
  await page.getByRole('button', { name: button }).click();
  const file = await arrival;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

async function expectShown(page: Page, name: string | RegExp): Promise<void> {
  const picture = page.getByRole('img', { name });
  await expect(picture).toBeVisible(SLOW);
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(700);
}

test('the kit is previewed, changed and downloaded', async ({ page, request }) => {
  test.slow();
  await page.goto('/#/print');
  await expectShown(page, 'Page 3 of 43: Set 1: faces');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expectShown(page, 'Page 4 of 43: Set 1: backs');
  await expectSound(page);

  await page.getByRole('checkbox', { name: 'Rulebook' }).uncheck();
  await page.getByRole('group', { name: 'Language of the kit' }).getByLabel('Русский').check();
  await page.getByLabel('Letter').check();
  await page.getByText('Backs come out off centre?').click();
  await page.getByLabel('X: right, mm').pressSequentially('-1,5');
  await page.getByLabel('Y: down, mm').fill('.5');
  await page.getByLabel('Tile size, mm').fill('60');
  await expect(page.getByRole('alert')).toContainText('the largest that fits is 42 mm');
  await expect(page.getByRole('button', { name: 'Download PDF' })).toBeDisabled();
  await page.getByLabel('Tile size, mm').fill('37,5');
  await expect(page.getByRole('alert')).toBeHidden();

  await page.reload();
  await expectShown(page, 'Page 3 of 10: Комплект 1: лицевые стороны');
  const kit = await downloaded(page, 'Download PDF');
  const query = 'lang=ru&paper=letter&parts=instructions,tiles,board&tile-mm=37.5&back-offset=-1.5,0.5';
  const same = await request.get(`/api/kit?${query}`);
  expect(same.headers()['content-type']).toBe('application/pdf');
  expect(same.headers()['content-disposition']).toBe(`attachment; filename="${kit.name}"`);
  expect(kit.bytes.equals(await same.body())).toBe(true);
});

test('a rules sheet, the calibration sheet and cut lines @desktop', async ({ page }) => {
  await page.goto('/#/print?game=14%2Bking');
  await expectShown(page, /^Page 1 of 1: Race to the dot/);
  await page.getByRole('link', { name: 'Print the whole kit instead' }).click();
  await expectShown(page, 'Page 3 of 43: Set 1: faces');

  await page.getByText('Backs come out off centre?').click();
  expect((await downloaded(page, 'Calibration sheet')).bytes.toString('latin1')).toMatch(/^%PDF[^]*\/Count 2\b/);
  await page.getByText('For a cutting machine').click();
  expect((await downloaded(page, 'Set 2, SVG')).bytes.toString()).toContain('<g id="cut-2">');
});

test('house rules are printed from the text that the page keeps @desktop', async ({ page }) => {
  const data = await readFile(new URL('../../examples/rules/dominoes.toml', import.meta.url), 'utf8');
  const stored = JSON.stringify({ format: 1, data: data.replace('"Dominoes"', '"Домино"') });
  await page.addInitScript((text) => localStorage.setItem('quadradomino.rules-to-print', text), stored);
  await page.goto('/#/print?game=house');
  await expectShown(page, 'Page 1 of 1: Домино');
  await expect(page.getByText('Rules sheet: Домино.')).toBeVisible();
  expect((await downloaded(page, 'Download PDF')).name).toBe('quadradomino-домино-en-a4.pdf');
});

test('the route refuses in words @desktop', async ({ request }) => {
  const unknown = await request.get('/api/kit?paper=a5');
  expect(unknown.status()).toBe(400);
  expect(await unknown.text()).toContain('a4, letter, a3, a2');
  const tooLarge = await request.post('/api/kit', { data: { lang: 'ru', paper: 'a3', 'tile-mm': 50 } });
  expect(tooLarge.status()).toBe(422);
  expect(await tooLarge.json()).toEqual({
    error: expect.stringContaining('45,5 мм'),
    why: { reason: 'tile-too-large', paper: 'A3', largest: 45.5 },
  });
});
