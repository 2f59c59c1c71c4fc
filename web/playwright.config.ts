import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { DESK, PHONE } from './e2e/devices';

/** Runs the first of these browsers that the system has, else the one that `npx playwright install` fetches. */
function launching(...programs: string[]): { executablePath: string | undefined; args: string[] } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return { executablePath: paths.find((path) => existsSync(path)), args: ['--disable-gpu', '--disable-quic'] };
}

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
    // The shell has no toolbars to draw, which makes it much quicker.
    launchOptions: launching('chromium-headless-shell', 'chromium'),
  },
  projects: [
    { name: 'desktop', testIgnore: 'site/*', grepInvert: /@phone/, use: DESK },
    { name: 'phone', testIgnore: 'site/*', grepInvert: /@desktop/, use: PHONE },
    // The folder that `scripts/site` built. Only a whole browser can say whether a site is installable.
    ...(process.env.QUADRADOMINO_SITE ? [{ name: 'site', testMatch: 'site/*.spec.ts', use: { launchOptions: launching('chromium') } }] : []),
  ],
});
