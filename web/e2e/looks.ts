import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { expect } from './fixtures';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page as it stands: by all of its rules, or by those named. */
export async function violations(page: Page, runOnly?: string[]): Promise<string[]> {
  // Loading axe costs more than running it, so a page gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  }, runOnly);
}

/** Nothing sticks out sideways, and axe finds nothing in the light theme or the dark. */
export async function expectSound(page: Page): Promise<void> {
  const width = page.viewportSize()?.width ?? 0;
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth),
    `the width of ${page.url()}`,
  ).toBeLessThanOrEqual(width);
  // The themes differ only in colour, so the rest is checked once.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(page, ['color-contrast', 'link-in-text-block']), `${page.url()} in the dark theme`).toEqual(
    [],
  );
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await violations(page), `${page.url()} in the light theme`).toEqual([]);
}
