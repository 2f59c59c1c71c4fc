import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { asPlayer, awaitChoice, button, makeMove } from './table';

export const press = (page: Page, name: string) => button(page, name).click();
export const expectPly = (pages: Page[], ply: number) =>
  Promise.all(pages.map((page) => expect(page.locator('.play')).toHaveAttribute('data-ply', String(ply))));

/** Makes a table as Anna, and gives its invitation. */
export async function host(page: Page, plan: string): Promise<string> {
  await page.goto(`/#/new/${plan}`);
  await page.getByRole('radio', { name: 'Online with friends' }).check();
  await page.getByLabel('Your name').fill('Anna');
  await press(page, 'Make the table');
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function join(page: Page, link: string, name: string): Promise<Page> {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your name').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return page;
}

/** Plays a quiet slide by tapping. */
export async function slide(page: Page): Promise<void> {
  const view = await awaitChoice(page);
  await makeMove(
    page,
    view,
    view.legal.find((move) => !view.previews[move]),
  );
  await expect(page.locator('.play')).not.toHaveAttribute('data-ply', String(view.ply));
}

/** Makes `other` a device of the player at `page`. */
export async function addDevice(page: Page, other: Page): Promise<Page> {
  const place = page.url();
  await page.goto('/#/player');
  await press(page, 'Add a device');
  await other.goto(await page.getByRole('textbox', { name: 'Private link' }).inputValue());
  await press(other, 'Add this device');
  await expect(other).toHaveURL(/#\/$/);
  if (place !== 'about:blank') await page.goto(place);
  return other;
}

/** The next POST to a matching address is carried out, and its answer lost. */
export async function loseAnswer(page: Page, url: RegExp): Promise<void> {
  let isLost = false;
  await page.route(url, async (route) => {
    if (isLost || route.request().method() !== 'POST') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

/** Waits until the server has an item of this player's that holds `text`. */
export async function expectKept(page: Page, text: string): Promise<void> {
  await expect.poll(async () => (await asPlayer(page, '/api/player', {})).text()).toContain(text);
}

export async function resign(page: Page): Promise<void> {
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}
