import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { press } from './company';
import { expect } from './fixtures';

export const rows = (page: Page, name: string) => page.getByRole('region', { name }).getByRole('listitem');
const title = (page: Page) => page.getByRole('textbox', { name: 'Name your game' });

export async function invent(page: Page, name: string) {
  await page.goto('/#/workshop/new?game=14');
  await rename(page, name);
}

export async function rename(page: Page, name: string) {
  await title(page).fill(name);
  await title(page).press('Enter');
  await expect(page).toHaveTitle(new RegExp(`^${name}`));
}

export async function expectInventions(page: Page, names: string[]) {
  await page.goto('/#/workshop');
  await expect(page.locator('.saved a')).toHaveText(names);
}

export async function saveEverything(page: Page): Promise<string> {
  await page.goto('/#/player');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save everything')]);
  return readFileSync(await download.path(), 'utf8');
}

export async function openFile(page: Page, text: string, encoding: BufferEncoding = 'utf8') {
  await page.goto('/#/player');
  await page
    .getByLabel('Open a saved file')
    .setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });
}

/** Signs out the player's one other browser. */
export async function signOutOther(page: Page): Promise<void> {
  await page.goto('/#/');
  // The list is read when its screen opens, so that must have closed first.
  await expect(rows(page, 'Devices')).toHaveCount(0);
  await page.goto('/#/player');
  const other = rows(page, 'Devices').filter({ hasText: 'Last used' });
  await other.getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(other).toHaveCount(0);
}
