import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './table';

export const example = (name: string) =>
  readFileSync(new URL(`../../examples/rules/${name}.toml`, import.meta.url), 'utf8');

/** Makes some move with the controls that the page shows, whichever backend it has. */
async function moveSomehow(page: Page): Promise<void> {
  const ply = await page.locator('.play').getAttribute('data-ply');
  const tile = page.locator('.tray [data-movable]').first();
  if ((await tile.count()) === 0)
    await page
      .locator('[data-move]')
      .first()
      .dispatchEvent('click', undefined, { timeout: 500 })
      .catch(() => undefined);
  else {
    await tile.dispatchEvent('click');
    await page.keyboard.press('n');
    await page.keyboard.press('Enter');
    await page.locator(`.play[data-aimed], .play:not([data-ply="${ply}"])`).waitFor();
    if (await page.locator('[data-confirm]').count()) await page.locator('[data-confirm]').dispatchEvent('click');
  }
  await page.locator(`.play:not([data-ply="${ply}"])`).waitFor();
}

/** Plays a deal out between two nameless people, and gives the names that the curtain called, in order. */
async function playDeal(page: Page): Promise<string[]> {
  const called = [];
  for (;;) {
    await page.locator('#result, .curtain, .play[data-ready]').first().waitFor();
    if (await page.locator('#result').count()) return called;
    if (await page.locator('.curtain').count()) {
      called.push((await page.locator('.curtain p').innerText()).replace('Pass the device to ', ''));
      await button(page, 'Show my tiles').click();
    } else await moveSomehow(page);
  }
}

/** Plays the open match to its end, and checks that each person keeps their name, their turn to lead and their points. */
export async function playNamelessMatch(
  page: Page,
  onresult: (deal: number) => Promise<unknown> = async () => undefined,
): Promise<void> {
  const totals: Record<string, number> = { 'Player 1': 0, 'Player 2': 0 };
  for (let deal = 1; ; deal++) {
    expect((await playDeal(page))[0]).toBe(deal % 2 === 1 ? 'Player 1' : 'Player 2');
    await expect(page.locator('[role=alert]:has(#result) p').first()).toContainText(
      /empty hand|passed in turn|rule that ended|stalled/,
    );
    for (const row of await page.locator('section:has(#result) li').all()) {
      const name = await row.locator('.name').innerText();
      totals[name] = (totals[name] ?? NaN) + Number((await row.locator('.counted').allInnerTexts())[0] ?? 0);
      await expect(row.locator('b')).toHaveText(String(totals[name]));
    }
    await onresult(deal);
    if ((await button(page, 'Next deal').count()) === 0) break;
    await button(page, 'Next deal').click();
    await expect(page.locator('#result')).toHaveCount(0);
  }
  const [[leader, most] = [], [, fewest] = []] = Object.entries(totals).sort((one, other) => other[1] - one[1]);
  await expect(page.locator('#result')).toContainText(most === fewest ? /draw/i : `${leader}`);
}
