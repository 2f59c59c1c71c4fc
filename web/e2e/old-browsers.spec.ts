// An old browser is hard to install, so a new one is stripped of what any of the oldest supported ones lacks.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST } from '../setup/browsers';
import { expect, test } from './fixtures';
import { PLACES } from './places';
import { awaitChoice, button, makeMove, openTable, press } from './table';

const DEAD_ENDS = ['analysis', 'nowhere'];
const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Whether a feature came to a supported browser after its oldest release. */
function isTooNew({ __compat }: Identifier): boolean {
  return OLDEST.some(({ browser, version }) => {
    const [support] = [__compat?.support[browser.replace('ios_saf', 'safari_ios') as 'chrome']].flat();
    return !support?.partial_implementation && Number(support?.version_added) > Number(version);
  });
}

/** Such as `['CompressionStream']` and `['Array', 'toSorted']`. */
const TOO_NEW = Object.entries({ ...data.api, ...data.javascript.builtins } as Record<string, Identifier>).flatMap(
  ([name, feature]) => {
    if (isTooNew(feature)) return [[name]];
    return Object.entries(feature).flatMap(([member, part]) =>
      member !== '__compat' && isTooNew(part as Identifier) ? [[name, member]] : [],
    );
  },
);

/** Runs in the page. */
function remove(features: string[][]): void {
  for (const [name = '', member] of features) {
    const owner = Reflect.get(globalThis, name) as { prototype?: object } | undefined;
    if (!member) Reflect.deleteProperty(globalThis, name);
    else if (member.endsWith('_static')) Reflect.deleteProperty(owner ?? {}, member.replace('_static', ''));
    else for (const holder of [owner, owner?.prototype]) Reflect.deleteProperty(holder ?? {}, member);
  }
}

test('every screen opens, and a game is played and shared, with only what the oldest browsers have @phone', async ({
  page,
}) => {
  await page.addInitScript(remove, TOO_NEW);
  await openTable(page, { game: '7', seats: ['open', 'bot:1'], seed: 1 });
  expect(await page.evaluate(() => [typeof [].toSorted, typeof CompressionStream, typeof AbortSignal.timeout])).toEqual(
    Array(3).fill('undefined'),
  );
  for (let turn = 0; turn < 3; turn++) {
    const view = await awaitChoice(page);
    await makeMove(page, view, view.legal[0]);
  }
  await press(page, button(page, 'Moves and more'));
  await press(page, button(page, 'Analysis'));
  await expect(page).toHaveURL(/record=/);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Lines' })).toContainText('3.');
  for (const place of PLACES) {
    await page.goto(`/#/${place}`);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('alert'), place).toHaveCount(Number(DEAD_ENDS.includes(place)));
  }
});

test('a browser that is older still is told so in both languages @phone', async ({ page }) => {
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(':has(', ':unknown(') });
  });
  await page.goto('/');
  await expect(page.getByText(/too old for Quadradomino[^]*слишком стар/)).toBeInViewport();
  await expect(page.getByRole('main')).toHaveCount(0);
});
