// Working the workshop's controls.
import type { Page } from '@playwright/test';
import { button, cell, press } from './table';

export const settled = (page: Page) => page.locator('.workshop[data-settled]').waitFor();
export const rules = (page: Page) => page.getByRole('region', { name: 'The rules, as they stand' });
export const file = (page: Page) => page.getByRole('textbox', { name: 'The rules file' });
export const question = (page: Page) => page.getByRole('dialog', { name: 'This would change other rules too' });
export const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

export async function open(page: Page, query: string) {
  await page.goto(`/#/workshop/new?${query}`);
  await settled(page);
}

export async function pick(page: Page, name: string, label: string) {
  await page.getByRole('combobox', { name, exact: true }).last().selectOption({ label });
  await settled(page);
}

/** Chooses what needs other rules to change, and gives the question that is then asked. */
export async function propose(page: Page, name: string, label: string) {
  await page.getByRole('combobox', { name, exact: true }).last().selectOption({ label });
  return question(page);
}

/** Presses an offer in the open dialog, under whichever heading it is folded. */
export async function offer(page: Page, label: string) {
  const choice = page.getByRole('dialog').getByText(label, { exact: true });
  await choice.waitFor({ state: 'attached' });
  if (!(await choice.isVisible())) await choice.locator('xpath=ancestor::details[1]/summary').click();
  await choice.click();
}

export async function add(page: Page, list: string, label: string) {
  await button(page, list).last().click();
  await offer(page, label);
}

export async function agree(page: Page) {
  await button(page, 'Change them too').click();
  await settled(page);
}

export async function paint(page: Page, ...cells: string[]) {
  for (const name of cells) {
    await cell(page, name).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await press(page, name);
    await settled(page);
  }
}
