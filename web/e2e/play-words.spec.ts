// The ways of using the board that only house rules have.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import type { Deal } from '../src/api/wire';
import { expect, test } from './fixtures';
import { awaitChoice, button, cell, hasTouch, makeMove, openTable, press, viewOf } from './table';

const ARMIES = "seats = 2\nowners = ['red', 'yellow']\nwithout-tiles = 'plays-on'\n";
const STEP = "moves.step = { do = 'step', tiles = 'own', landing = 'any' }\n";
const MEMORY = "seats = 2\nmoves.look.do = 'reveal'\n";
const BACKS: Deal['board'] = { C4: '?Y1111', D4: '?R3333', E4: '?G1111' };

const example = (name: string) =>
  readFileSync(resolve(import.meta.dirname, `../../examples/rules/${name}.toml`), 'utf8');
const prompt = (page: Page) => page.locator('.prompt');
const open = (page: Page, rules: string, board?: Deal['board']) =>
  openTable(page, { rules, deal: board && { board, stocks: [] } });

/** Waits until the page has shown exactly these moves. */
async function expectMoves(page: Page, ...moves: string[]) {
  await expect(page.locator('.play')).toHaveAttribute('data-ply', String(moves.length));
  expect((await viewOf(page)).moves).toEqual(moves);
}

/** Plays moves through the page's controls. */
async function play(page: Page, moves: string) {
  for (const move of moves.split(' ')) await makeMove(page, await awaitChoice(page), move);
}

test('a tile to land on is marked as a capture, and one tap takes it', async ({ page }) => {
  await open(page, example('breakthrough'), { C3: 'R3333n', D4: 'G1111s', H8: 'B3333s' });
  await press(page, 'C3');
  await expect(page.locator('.overlay [data-prey]')).toHaveAttribute('data-prey', 'D4');
  await expect(cell(page, 'D4')).toHaveAccessibleName(
    'D4, dark tile, owner: Player 2, legal destination, would be taken',
  );
  await press(page, 'D4');
  await expectMoves(page, 'C3-D4');
});

test('one tap anywhere in a file drops a tile from the stock, and a double tap drops only one', async ({ page }) => {
  await open(page, example('four-in-a-row'));
  await awaitChoice(page);
  // The second tap comes late enough to find the next player's turn on the screen.
  await cell(page, 'C4').evaluate(async (target) => {
    const { x, y } = target.getBoundingClientRect();
    const clicks = [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail, clientX: x, clientY: y }));
    for (const click of clicks) {
      target.dispatchEvent(click);
      while (!document.querySelector('.play[data-ready][data-ply="1"]')) await new Promise(requestAnimationFrame);
    }
  });
  await press(page, 'E3');
  await expectMoves(page, '@C0n', '@E0s');
});

test('a tile from the stock shows no digit until it is laid, and waits only for a choice of direction @phone', async ({
  page,
}) => {
  const rules = `${ARMIES}stock.each = ['red', 'yellow']
    moves.lay = { do = 'lay-from-stock', facing = ['forward', 'right'], then = ['capture'] }`;
  await open(page, rules);
  await press(page, 'D4');
  await expect(page.locator('[data-ghost=ready] [href="#tile-arrow"]')).toBeAttached();
  await expect(page.locator('[data-ghost] use')).toHaveCount(2);
  await press(page, button(page, 'Turn'), button(page, 'Confirm'));
  await expectMoves(page, '@D4e');
});

test('the keyboard lays from the stock, and the tiles that are won change sides @desktop', async ({ page }) => {
  await open(page, example('reversi'));
  await awaitChoice(page);
  await page.keyboard.press('n');
  await expect(page.locator('[aria-live=polite]', { hasText: 'Would make D5 yours.' })).toBeAttached();
  await page.keyboard.press('Enter');
  await expectMoves(page, '@D6n');
  await expect(cell(page, 'D5')).toHaveAccessibleName('D5, light tile pointing north, owner: Player 1');
});

test('a tile that can also move is chosen or taken by a button @phone', async ({ page }) => {
  const rules = `${ARMIES}${STEP}moves.choose = { do = 'choose', then = ['crown this tile'] }
    moves.take = { do = 'take', tiles = 'own' }`;
  await open(page, rules, { C3: 'R3333n', F6: 'Y1111s', H9: 'Y2222s' });
  await press(page, 'C3', button(page, 'Choose'));
  await expect(cell(page, 'C3')).toHaveAccessibleName(/crowned/);
  await awaitChoice(page);
  await press(page, 'F6', button(page, 'Take'));
  await awaitChoice(page);
  // This one can only be chosen.
  await press(page, 'H9');
  await expectMoves(page, '?C3', 'xF6', '?H9');
  await expect(page.getByRole('log')).toContainText('Player 1: chose H9, crowned 1.');
});

test('two moves that differ only in their kind can both be made @phone', async ({ page }) => {
  const rules = `${ARMIES}${STEP}moves.lift = { do = 'transfer', tiles = 'own', landing = 'any', then = ['crown this tile'] }`;
  await open(page, rules, { C3: 'R3333n', F6: 'Y1111s' });
  await press(page, 'C3', 'C4');
  await expect(prompt(page)).toContainText('Move the tile here as it is?');
  await press(page, button(page, 'Other move'));
  await expect(prompt(page)).toContainText('Crowns 1. Lift the tile to this cell?');
  await press(page, button(page, 'Confirm'));
  await expectMoves(page, 'C3-C4n');
});

test('a chain of jumps keeps its tile picked, through a reload too, and is undone whole', async ({ page }) => {
  await open(page, example('draughts'), {
    B4: 'R3333n',
    H2: 'R1112n',
    C5: 'Y1111s',
    E7: 'Y2222s',
    A7: 'Y2323s',
    A5: 'Y3322s',
    G3: 'Y2211s',
  });
  await press(page, 'B4', 'D6');
  await expect(prompt(page)).toContainText('Player 1 to move (continued)');
  await expect(prompt(page)).toContainText('Jump again with the same tile.');
  await page.reload();
  await expect(cell(page, 'D6')).toHaveAttribute('aria-selected', 'true');
  await press(page, 'F8');
  await expectMoves(page, 'B4-D6', 'D6-F8');
  await expect(page.locator('.piece [data-crown]')).toHaveCount(1);
  if (!hasTouch(page)) await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(1);
  await press(page, button(page, 'Undo'));
  await expectMoves(page);
});

test('a step that may be left out is skipped, or ends the turn @phone', async ({ page }) => {
  await open(page, `${ARMIES}${STEP}turn = ['may step', 'must step', 'may step']`, { C3: 'R3333n', F6: 'Y1111s' });
  await expect(prompt(page)).toContainText('(1 of 3)');
  await press(page, button(page, 'Skip'));
  await expect(cell(page, 'C3')).toHaveAttribute('aria-selected', 'true');
  await press(page, 'C4');
  await expect(prompt(page)).toContainText('(3 of 3)');
  await press(page, button(page, 'End turn'));
  await expectMoves(page, 'pass', 'C3-C4', 'pass');
});

for (const [how, rules, moves] of [
  [
    'a step of its own',
    "turn = ['must look 2 times', 'must back']\nmoves.back = { do = 'pass', then = ['turn all tiles face-down'] }",
    3,
  ],
  [
    'the same move',
    "turn = ['must look 2 times']\nmoves.look.then = ['turn all tiles face-down if 2 or more tiles']",
    2,
  ],
] as const) {
  test(`two tiles that are put back by ${how} stay in sight for a while, for a watcher too @phone`, async ({
    page,
    newDevice,
  }) => {
    await open(page, MEMORY + rules, BACKS);
    const watcher = await newDevice();
    await watcher.goto(page.url());
    await cell(watcher, 'D4').waitFor();
    const timesInSight = [page, watcher].map((device) =>
      cell(device, 'D4').evaluate(async (target: HTMLElement) => {
        const until = async (tile: string) => {
          while (target.dataset.tile !== tile) await new Promise((wake) => setTimeout(wake, 10));
          return performance.now();
        };
        const since = await until('R3333n');
        return (await until('?R')) - since;
      }),
    );
    await play(page, '?C4 ?D4');
    for (const time of await Promise.all(timesInSight)) expect(time).toBeGreaterThan(1000);
    await expectMoves(page, ...['?C4', '?D4', 'pass'].slice(0, moves));
  });
}

test('coins show whose a tile is, counters are beside the score, and a tie-break is named @phone', async ({ page }) => {
  const rules = `seats = 2\nowners = 'coins'\narea = 'C4..F4'\nstock.shared = ['all']\ncounters.claims = 0
    score.count = 'points'\ntie-breaks = ['most claims counter']\nends.full = { when = ['no free cells'], result = 'ends' }
    moves.lay = { do = 'lay-from-stock', then = ['claim touched enemy tiles', 'add tiles turned to claims counter'] }`;
  await open(page, rules);
  await play(page, '@C4n @D4s');
  await expect(cell(page, 'C4')).toHaveAccessibleName('C4, dark tile, owner: Player 2');
  await expect(page.locator('.piece:not(.ghost) [data-dye=dark] [data-coin="2"]')).toHaveCount(2);
  await expect(page.locator('[data-counter=claims] dd')).toHaveText(['0', '1']);
  await play(page, '@F4n @E4s');
  await expect(page.getByRole('alert')).toContainText(/Player 2 won.*the tie-break decided/s);
});

test('a board of few cells fills its room', async ({ page }) => {
  await open(page, example('tic-tac-toe'));
  const { width = 0 } = (await cell(page, 'D4').boundingBox()) ?? {};
  expect(width).toBeGreaterThan(hasTouch(page) ? 105 : 180);
});

test('a move is prompted and refused in its own words', async ({ page }) => {
  const rules = `${ARMIES}moves.leap = { do = 'step', title = '<b>Leap', tiles = 'own', directions = 'knight', landing = 'any', provided = ['landed on centre'], next = ['may leap with the same tile'] }`;
  await open(page, rules, { B3: 'R3333n', F6: 'Y1111s' });
  await expect(prompt(page)).toContainText('Move a tile like a knight (“<b>Leap”).');
  await press(page, 'B3', 'B4');
  await expect(prompt(page)).toContainText('B4 is not a knight’s move from B3.');
  await press(page, 'A5');
  await expect(prompt(page)).toContainText('“<b>Leap” is allowed only if this move puts a tile on the centre.');
  await press(page, 'C5');
  await expect(prompt(page)).toContainText(
    'You may make a knight’s move (“<b>Leap”) again with the same tile or end your turn.',
  );
});

test('the rules show the author’s words as plain text @desktop', async ({ page }) => {
  const about = "author = '<i>Ann'\ndescription = '<b>A race'\nnotes = '<u>Play twice'\n";
  await open(page, ARMIES + STEP + about, { B3: 'R3333n', F6: 'Y1111s' });
  for (const words of ['By <i>Ann', '<b>A race', '<u>Play twice'])
    await expect(page.getByText(words, { exact: true })).toBeVisible();
});
