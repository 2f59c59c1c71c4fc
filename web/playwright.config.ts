import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** The system's Chromium if there is one, else the one that `npx playwright install` fetches. */
const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    actionTimeout: 45_000,
    locale: 'en-GB',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
  projects: [
    { name: 'desktop', testIgnore: 'site/*', grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    { name: 'phone', testIgnore: 'site/*', grepInvert: /@desktop/, use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } },
    // The folder that `scripts/site` built.
    ...(process.env.QUADRADOMINO_SITE ? [{ name: 'site', testMatch: 'site/*.spec.ts' }] : []),
  ],
});
