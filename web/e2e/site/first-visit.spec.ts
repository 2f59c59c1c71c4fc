import { expect, type Page } from '@playwright/test';
import { test, type Host } from './host';

/** 8 s at 1.6 Mbit/s, less 1.5 s for round trips and for starting the engine. */
const BYTES_TO_A_GAME = 1_300_000;

// Russian has the larger messages. What the service worker fetches afterwards keeps nobody waiting.
test.use({ locale: 'ru-RU', serviceWorkers: 'block' });

const bytesOf = (sent: Host['sent']): number => sent.reduce((sum, [, size]) => sum + size, 0);
const isModule = (file: string): boolean => file.endsWith('.wasm');
const playFirstGame = (page: Page): Promise<void> =>
  page
    .getByRole('button', { name: /^Играть/ })
    .first()
    .click();

/** Stops every module once this share of it has been sent, until the function returned is called. */
function holdModules(host: Host, share: number): () => void {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  host.admit = ({ file, after }) => (isModule(file) && after >= share ? released : undefined);
  return () => release();
}

test('the catalogue is usable after 250 kB, with no WebAssembly', async ({ page, host }) => {
  holdModules(host, 0);
  await page.goto(host.url);
  const card = (game: string) => page.locator(`[data-game="${game}"]`);
  await expect(card('7')).toBeVisible();
  await page.getByRole('group', { name: 'Игроков' }).getByText('1', { exact: true }).click();
  await expect(card('7')).toBeHidden();
  await expect(card('21')).toBeVisible();
  const bytes = bytesOf(host.sent.filter(([file]) => !isModule(file)));
  console.log(`Up to the catalogue: ${Math.round(bytes / 1000)} kB`);
  expect(bytes).toBeLessThan(250_000);
});

test('the engine comes unasked and shows its progress, and a game chosen meanwhile starts within the budget', async ({
  page,
  host,
}) => {
  const release = holdModules(host, 0.5);
  await page.goto(host.url);
  const progress = page.getByRole('progressbar', { name: 'Загружаем игры' });
  const done = (): Promise<number> => progress.evaluate((bar: HTMLProgressElement) => bar.position);
  await expect.poll(done).toBeGreaterThan(0.3);
  await playFirstGame(page);
  await expect(progress).toBeInViewport();
  expect(await done()).toBeLessThan(0.7);

  release();
  await page.locator('.play[data-ready]').waitFor();
  await expect(progress).toBeHidden();
  console.log(`Up to a game: ${Math.round(bytesOf(host.sent) / 1000)} kB`);
  expect(bytesOf(host.sent)).toBeLessThan(BYTES_TO_A_GAME);
});

test('a download that breaks off is reported, and can be tried again', async ({ page, host }) => {
  host.admit = ({ file, after }) => (isModule(file) && after > 0.5 ? Promise.reject(new Error('cut')) : undefined);
  await page.goto(`${host.url}#/new/14`);
  await expect(page.getByText('Эта часть ещё не загружена')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  host.admit = () => undefined;
  await page.getByRole('button', { name: 'Попробовать снова' }).click();
  await expect(page.getByRole('button', { name: 'Начать' })).toBeEnabled();
});
