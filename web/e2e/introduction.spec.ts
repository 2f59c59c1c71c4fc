import { expect, test } from './fixtures';
import { button } from './table';

test('the introduction explains each mistake in the referee’s words, and ends at a first game', async ({
  page,
  faults,
}) => {
  faults.allow(/status of 4\d\d .*jobs\/preview/);
  const said = page.getByRole('status');
  const tap = async (...cells: string[]) => {
    for (const cell of cells) await page.locator(`[data-cell=${cell}]`).click();
  };
  const press = (name: string) => button(page, name).click();
  const next = async (title: string) => {
    await expect(page.getByRole('link', { name: 'Next' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('link', { name: 'Next' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  };

  await page.goto('/');
  await page.getByRole('link', { name: 'Learn in two minutes' }).click();
  await tap('D7');
  await expect(said).toContainText('3 meets 1: that is a clash.');
  await tap('C5');
  await next('Turn it to fit');

  await press('Turn');
  await press('Lay it');
  await expect(said).toContainText('3 meets 1: a clash.');
  await tap('E4');
  await press('Lay it');
  await next('Slide');

  await tap('F1', 'F5');
  await expect(said).toHaveText('The tile on F3 blocks the way to F5.');
  await tap('C2', 'C5');
  await expect(said).toContainText('to the marked cell in one move');
  await tap('F5');
  await next('Capture');

  await tap('B3', 'D5');
  await expect(said).toHaveText('On D5 the tile would show 3 against 2 on E5.');
  await tap('E6');
  await expect(page.locator('[data-cell=E5][data-tile]')).toHaveCount(0);
  await next('Win a game');

  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Capture');
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Win a game');
  await tap('B6', 'E9');
  await expect(said).toHaveText('On E9 the tile would show 3 against 2 on E8.');
  await tap('G7', 'E9');
  await next('You are ready to play');
  await page.getByRole('button', { name: 'Play: Race to the dot' }).click();
  await expect(page).toHaveURL(/#\/play\//);
});
