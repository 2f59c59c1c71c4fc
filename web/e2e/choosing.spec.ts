import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { awaitChoice, button, cell, makeMove, openTable, press, unfold, viewOf } from './table';

const started = (page: Page) => page.waitForURL(/#\/play\//).then(() => viewOf(page));

test('the number of players narrows the catalogue, and Back returns to the same place in it @phone', async ({
  page,
}) => {
  const all = page.getByRole('region', { name: 'All games' });
  const shown = () =>
    all.locator('[data-game]').evaluateAll((cards) => cards.map((card) => card.getAttribute('data-game')));
  await page.goto('/');
  await expect(all.locator('[data-game]')).toHaveCount(24);
  await page.getByRole('radio', { name: '4', exact: true }).check();
  await expect.poll(shown).toEqual(expect.arrayContaining(['12+four', '16', '22']));
  expect(await shown()).not.toContain('14');

  const options = all.getByRole('link', { name: 'Crossroads' });
  await options.scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await options.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Crossroads');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.getByRole('button', { name: 'Start the game' }).click();
  expect((await started(page)).game).toBe('22');

  await page.goBack();
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: '4', exact: true })).toBeChecked();
  await expect(options).toBeInViewport();
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Crossroads');
});

test('a card has a picture, a name, a line, players, minutes and Play, and nothing else @phone', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('heading', { name: 'Our own games' }).scrollIntoViewIfNeeded();
  await page.locator('[data-game=gravity]').waitFor();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Start here',
    'For two to eight',
    'Duels for two',
    'For four',
    'On your own',
    'Our own games',
  ]);
  const cards = await page.locator('[data-game]').evaluateAll((all) =>
    all.map((card) => ({
      text: (card as HTMLElement).innerText,
      controls: card.querySelectorAll('a, button').length,
      tiles: card.querySelectorAll('.art').length,
    })),
  );
  expect(cards).toHaveLength(36);
  for (const { text, controls, tiles } of cards) {
    expect(text).toMatch(/^(\d\n)*[^\n]+\n+[^\n]{10,36}\n+ ?\d(–\d)?\s+\d+ min\s+Play$/);
    expect([controls, tiles >= 3]).toEqual([2, true]);
  }
});

test('one tap starts a game, which waits first in the catalogue and ends among the past games @desktop', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Play: Race to the dot' }).first().click();
  const view = await started(page);
  expect(view.seats).toMatchObject([{ person: true }, { bot: 1 }]);
  await makeMove(page, await awaitChoice(page), view.legal[0]);
  await page.locator('.play[data-ply="2"]').waitFor();

  await page.goBack();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('In progress');
  await page.getByRole('region', { name: 'In progress' }).getByRole('link', { name: 'Race to the dot' }).click();
  await page.locator('[data-ready]').waitFor();
  await page.getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('heading', { name: 'You lost' }).waitFor();

  await page.goto('/#/history');
  const finished = page.getByRole('region', { name: 'Finished' });
  await expect(finished.getByRole('listitem')).toHaveText(/Race to the dot.*computer, level 1.*Lost/s);
  await expect(page.getByRole('row', { name: /Race to the dot/ }).getByRole('cell')).toHaveText(['1', '0', '0', '–']);
  await expect(page.getByRole('region', { name: 'In progress' })).toHaveCount(0);
  await finished.getByRole('button', { name: /^Remove from the list/ }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(finished.getByRole('listitem')).toHaveCount(0);
});

test('the start screen shows who plays and Start, and nothing comes between Start and a finger @phone', async ({
  page,
}) => {
  await page.goto('/#/new/14');
  const start = button(page, 'Start the game');
  await expect(start).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('radio')).toHaveCount(3);
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await expect(page.getByText('wins too often')).toBeHidden();

  await unfold(page);
  const covered = await start.evaluate((element) =>
    Array.from({ length: 60 }, (_, step) => step * 8).filter((top) => {
      scrollTo(0, top);
      const { left, width, y, height } = element.getBoundingClientRect();
      return [0.1, 0.5, 0.9].some(
        (share) => document.elementFromPoint(left + width * share, y + height / 2) !== element,
      );
    }),
  );
  expect(covered).toEqual([]);
});

test('Play starts the manual’s rules with the fairest dealing @desktop', async ({ page }) => {
  for (const [title, game, dealing] of [
    ['Breakthrough', '15', 'even'],
    ['The necklace', '21', 'winnable'],
  ]) {
    await page.goto('/');
    await button(page, `Play: ${title}`).click();
    expect(await started(page)).toMatchObject({ game, dealing });
  }
});

test('our variant is suggested after a stall, and is then chosen and told like any other @phone', async ({ page }) => {
  await openTable(page, { game: '18', seed: 1, seats: ['open', 'open'] });
  while (!(await awaitChoice(page)).result) await makeMove(page, await viewOf(page), 'pass');
  await press(page, page.getByRole('link', { name: 'Try our variant “Forward, on the whole board”' }));
  await expect(page.getByRole('checkbox', { name: /^Forward, on the whole board ours/ })).toBeChecked();
  await page.reload();
  await button(page, 'Start the game').tap();
  expect(await started(page)).toMatchObject({ game: null, seats: [{ person: true }, { person: true }] });
  await expect(page.locator('.heading')).toContainText('End with more tiles on the enemy half.');
  await button(page, 'Rules').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /Our variant: Forward, on the whole board\s*Tiles go only forward/,
  );
});

test('variants exclude and require each other, and change the seats @desktop', async ({ page }) => {
  const variant = (name: string) => page.locator(`input[value=${name}]`);
  await page.goto('/#/new/16');
  await unfold(page);
  await variant('side-partners').check();
  await expect(variant('flank-partners')).toBeDisabled();
  await variant('figure-6').check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  expect((await started(page)).game?.split('+').sort()).toEqual(['16', 'figure-6', 'side-partners']);

  await page.goto('/#/new/22');
  await page.getByRole('heading', { name: 'Crossroads' }).waitFor();
  await unfold(page);
  await variant('free-steps').check();
  await expect(variant('first-out')).toBeChecked();
  await variant('first-out').uncheck();
  await expect(variant('free-steps')).not.toBeChecked();

  await page.goto('/#/new/12');
  await page.getByRole('heading', { name: 'Growing across' }).waitFor();
  await unfold(page);
  await variant('four').check();
  await expect(page.getByRole('combobox')).toHaveCount(4);
});

test('seats, names, levels and a seed reach the table, across a reload @phone', async ({ page }) => {
  await page.goto('/#/new/6');
  await unfold(page);
  await page.getByRole('radio', { name: 'Sharing this device' }).check();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.getByLabel('Seat 3', { exact: true }).selectOption('bot:4');
  await page.getByLabel('Name for seat 2').fill('<b>Аня</b>');
  await page.getByRole('radio', { name: 'From a seed' }).check();
  await page.getByRole('textbox', { name: 'Seed' }).fill('seven');
  await expect(page.getByText('A seed is a whole number')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeDisabled();
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await page.reload();
  await page.getByRole('button', { name: 'Start the game' }).click();

  const view = await started(page);
  expect(view.seats).toMatchObject([{ person: true }, { name: '<b>Аня</b>' }, { bot: 4 }]);
  const twin = await (await page.request.post('/api/tables', { data: { game: '6', seed: 7 } })).json();
  expect(view.board).toEqual((await (await page.request.get(`/api/tables/${twin.id}`)).json()).board);
});

test('a house ruleset starts from its text @desktop', async ({ page }) => {
  const text = readFileSync(new URL('../../crates/rules/games/14.toml', import.meta.url), 'utf8').replace(
    'do = "slide"',
    'do = "step"',
  );
  await page.addInitScript(
    (data) => localStorage.setItem('quadradomino.house-rules', JSON.stringify({ format: 1, data })),
    `title = "Tiptoe"\n${text}`,
  );
  await page.goto('/#/new/house');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tiptoe');
  await page.getByRole('button', { name: 'Start the game' }).click();
  expect(await started(page)).toMatchObject({ game: null, options: [{ action: 'step' }] });
});

test('a position arranged by hand is the one that is played', async ({ page, isMobile }) => {
  const tile = (name: string) => page.locator(`button[data-tile=${name}]`);
  const click = (name: string) => button(page, name).click();
  await page.goto('/#/new/1');
  await unfold(page);
  await page.getByRole('radio', { name: 'By hand' }).check();
  await click('Arrange the tiles');
  await click('Clear all');
  await tile('R1312').click();
  await cell(page, 'C4').click();
  await click('Turn');
  if (isMobile)
    await tile('G1122')
      .tap()
      .then(() => cell(page, 'E6').tap());
  else await tile('G1122').dragTo(cell(page, 'E6'));
  await click('Flip');
  await cell(page, 'E6').click();
  await cell(page, 'C4').click();
  for (const name of ['B3333', 'Y1111', 'Y2222']) {
    await tile(name).click();
    await click('To stock');
  }
  await click('Undo');
  await page.reload();
  await click('Start from this position');
  await expect(cell(page, 'E6')).toHaveAttribute('data-tile', 'R1312e');
  await expect
    .poll(() => started(page))
    .toMatchObject({ board: { C4: '?G', E6: 'R1312e' }, held: 'Y1111', stocks: [{ size: 1, back: 'B' }] });
});

test('any deal, left over from a patience, is a plain shuffle at an online table @desktop', async ({ page }) => {
  await page.goto('/#/new/1?deal=any&online=1');
  await unfold(page);
  await expect(page.getByRole('radio', { name: 'Shuffled' })).toBeChecked();
  await expect(page.getByText('will be told that the deal was chosen')).toHaveCount(0);
});

test('an even deal is the default where it helps, and is not offered elsewhere @desktop', async ({ page }) => {
  await page.goto('/#/new/14');
  await unfold(page);
  await expect(page.getByRole('radio', { name: 'Even deal' })).toBeChecked();
  await page.getByRole('radio', { name: 'Shuffled' }).check();
  await expect(page).toHaveURL(/deal=any/);
  await page.goto('/#/new/6?deal=even');
  await page.getByRole('heading', { name: 'Harvest' }).waitFor();
  await unfold(page);
  await expect(page.getByRole('radio', { name: 'Shuffled' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Even deal' })).toHaveCount(0);

  await page.goto('/#/new/15');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page).toHaveURL(/#\/play\//);
  expect(await viewOf(page)).toMatchObject({ dealing: 'even', chosen_deal: false });
});

test('a busy server can be asked again @desktop', async ({ page, faults }) => {
  faults.allow(/status of 503/);
  await page.route(
    '**/jobs/catalogue',
    (route) => route.fulfill({ status: 503, json: { error: 'busy', why: { reason: 'server-busy' } } }),
    { times: 1 },
  );
  await page.goto('/#/learn/done');
  await button(page, 'Try again').click();
  await expect(page.locator('[data-game]')).toHaveCount(3);
});

test('a link to a game that does not exist says why @desktop', async ({ page, faults }) => {
  faults.allow(/status of 4\d\d/);
  await page.goto('/#/new/14+queen');
  await expect(page.getByRole('alert')).toContainText('no variant “queen”');
});
