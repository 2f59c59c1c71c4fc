import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { host, join } from './company';
import { expect, test } from './fixtures';
import { expectSound } from './looks';
import { asPlayer, awaitChoice, button, makeMove, unfold, viewOf } from './table';

const faces = (page: Page) => page.locator('.tray [data-source]:not([data-source^="?"])');
const sources = (page: Page) =>
  faces(page).evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-source')));

async function playDeal(page: Page): Promise<void> {
  for (let view = await awaitChoice(page); !view.result; view = await awaitChoice(page))
    await makeMove(page, view, view.legal[0]);
}

test('a match of dominoes is started from the shelf, played against the computer and listed once @quick', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('heading', { name: 'Our own games' }).scrollIntoViewIfNeeded();
  await expect(
    page.locator('[data-game=block-dominoes-partners]').getByRole('img', { name: '4 players' }),
  ).toBeAttached();
  await page.locator('[data-game=block-dominoes]').scrollIntoViewIfNeeded();
  await page.locator('[data-game=block-dominoes] h3 a').click();
  await unfold(page);
  await page.getByLabel('Number of deals').fill('2');
  await button(page, 'Start the game').click();
  await awaitChoice(page);
  await expect(faces(page)).toHaveCount(6);
  await expectSound(page);

  await playDeal(page);
  await expectSound(page);
  await button(page, 'Next deal').dblclick();
  await expect(page.getByText('Match of 2 deals · deal 2').first()).toBeVisible();
  await page.reload();
  await playDeal(page);
  await expect(page.getByText('Match of 2 deals: the final totals.')).toBeVisible();
  const { match } = await viewOf(page);
  await page.goto('/#/history');
  await expect(page.getByText(`match ${match?.totals.toReversed().join(':')}`)).toHaveCount(1);
});

test('online, each sees one hand, arranges it while waiting, and both ask for the next deal @desktop', async ({
  page,
  newDevice,
}) => {
  await page.goto('/');
  await page.getByRole('heading', { name: 'Our own games' }).scrollIntoViewIfNeeded();
  const options = await page.locator('[data-game=block-dominoes] h3 a').getAttribute('href');
  const link = await host(page, `${options?.replace('#/new/', '')}&seed=4`);
  const guest = await join(await newDevice(), link, 'Boris');
  await expect(faces(guest)).toHaveCount(6);
  const dealt = await sources(guest);
  expect(await page.content()).not.toContain(dealt[0]);

  await button(guest, 'Sort the hand by notches').click();
  const notches = (tile: string | null) => [...(tile ?? '').slice(1)].reduce((sum, digit) => sum + Number(digit), 0);
  expect((await sources(guest)).map(notches)).toEqual(dealt.map(notches).sort((one, other) => other - one));
  // These tiles cannot be turned on the board, so they are not turned in the hand.
  await expect(faces(guest).first()).toBeDisabled();

  for (const next of [page, guest].map((each) => button(each, 'Next deal'))) await expect(next).toHaveCount(0);
  await asPlayer(page, `/api/player/tables/${link.split('/').at(-1)}/actions`, { do: 'stop' });
  await button(guest, 'Agree').click();
  await button(page, 'Next deal').click();
  await expect(button(page, 'Waiting for Boris…')).toBeVisible();
  await button(guest, 'Next deal').click();
  for (const [each, seat] of [
    [guest, 0],
    [page, 1],
  ] as const) {
    await expect(each.getByText('deal 2')).toBeVisible();
    await expect.poll(() => sources(each)).toEqual((await viewOf(each)).hands[seat]);
  }
});

test('a secret hand that may be turned on the board is turned by a tap while its owner waits @desktop', async ({
  page,
  newDevice,
}) => {
  const rules = readFileSync(new URL('../../examples/rules/dominoes.toml', import.meta.url), 'utf8');
  await page.addInitScript(
    (data) => localStorage.setItem('quadradomino.house-rules', JSON.stringify({ format: 1, data })),
    rules,
  );
  const guest = await join(await newDevice(), await host(page, 'house?seed=4'), 'Boris');
  await faces(guest).first().click();
  await expect(faces(guest).first().getByRole('img')).toHaveAccessibleName(/pointing east/);
});
