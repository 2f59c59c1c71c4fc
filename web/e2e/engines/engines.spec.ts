import { DESK, PHONE } from '../devices';
import { expect } from '../fixtures';
import { PLACES } from '../places';
import { Host } from '../site/host';
import { read } from '../table';
import { button, cell, test, type Browser } from './browser';

/** A lesson has the same board, and a button to skip it. */
const ready = (ply: number) => `.play[data-ready][data-ply="${ply}"]:not(:has([data-skip]))`;
const WHOLE_KIT = /^%PDF[^]*\/Count 43\b[^]*%%EOF\s*$/;

/** Sets up the position at the end of a record, with people in every seat. */
async function resume(browser: Browser, url: string, record: object) {
  await browser.open(`${url}/#/import`);
  await browser.see('textarea');
  await browser.run((text) => {
    const field = document.querySelector('textarea');
    if (field) field.value = text;
    field?.dispatchEvent(new Event('input', { bubbles: true }));
  }, JSON.stringify(record));
  await browser.press('section .primary');
  await browser.see('.play[data-ready]');
}

async function downloadKit(browser: Browser, url: string) {
  await browser.open(`${url}#/print`);
  await browser.see('img[alt^="Page 3 of 43"]');
  await browser.press(button('Download PDF'));
  await expect
    .poll(async () => (await browser.saved()).some((file) => WHOLE_KIT.test(file)), { timeout: 60_000 })
    .toBe(true);
}

test('a sliding game is lost to the computer, by clicks and by dragging', async ({ newBrowser, server }) => {
  const browser = await newBrowser();
  await browser.open(`${server.url}/#/new/14?seats=open,bot:4&seed=7`);
  await browser.press(button('Start the game'), '[data-skip]');
  await browser.see(ready(0));
  for (let view = await browser.view(), turn = 0; !view.result; view = await browser.view(), turn++) {
    const move = view.legal.toSorted().at(-1) ?? '';
    const { source = '', to = '' } = read(move);
    await (turn % 2 ? browser.drag(cell(source), cell(to)) : browser.press(cell(source), cell(to)));
    await browser.see(`.play[data-ready]:not([data-ply="${view.ply}"]), #result`);
    expect((await browser.view()).moves[view.ply]).toBe(move);
  }
  await browser.see(['#result', 'You lost']);
});

test('a laying game is played to its end: a tile is dragged from the tray, and another aimed and turned', async ({
  newBrowser,
  server,
}) => {
  const browser = await newBrowser();
  await resume(browser, server.url, { game: '7', deal: { board: {}, stocks: [['R3333', 'Y1133']] }, moves: [] });
  await browser.see(ready(1));
  await browser.drag('[data-source=held]', cell('C4'));
  await browser.see(ready(3));
  // Y1133 shows a 3 to the west when it points north or east.
  await browser.press(cell('D4'), '[data-turn]');
  await browser.see('[data-aimed="@D4e"]');
  await browser.photograph('aiming');
  await browser.press('[data-confirm]');
  await browser.see(['#result', 'A draw']);
  expect((await browser.view()).moves).toEqual(['draw', '@C4n', 'draw', '@D4e']);
});

test('a host who waits for a friend hears the call, and both see each move', async ({ newBrowser, server }) => {
  const anna = await newBrowser();
  const boris = await newBrowser();
  await anna.open(`${server.url}/#/new/14?online=1&seed=7`);
  await anna.run(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      start.call(this, when);
      // A tone ends only if the audio runs.
      this.onended = () =>
        (document.body.dataset.heard = `${document.body.dataset.heard ?? ''} ${this.frequency.value}`);
    };
  });
  await anna.type('input[autocomplete=nickname]', 'Anna');
  await anna.press(button('Make the table'));
  await boris.open(await anna.valueOf('dialog input'));
  await anna.photograph('inviting');
  await boris.type('input[autocomplete=nickname]', 'Boris');
  await boris.photograph('joining');
  // A touch allows audio to start for a few seconds, and the call must be heard after those.
  await expect.poll(() => anna.run(() => navigator.userActivation.isActive), { intervals: [250] }).toBe(false);
  await boris.press('.primary');
  await anna.see('body[data-heard$="659 880"]');

  for (const [ply, mover] of [anna, boris].entries()) {
    await mover.see(ready(ply));
    const { source = '', to = '' } = read((await mover.view()).legal[0] ?? '');
    await mover.press(cell(source), cell(to));
    for (const browser of [anna, boris]) await browser.see(`${cell(source)}:not([data-tile])`);
  }
});

test('a workshop link carries its rules, and the kit is downloaded', async ({ newBrowser, server }) => {
  const browser = await newBrowser();
  await browser.open(`${server.url}/#/workshop/new?example=dominoes`);
  await browser.see('.workshop[data-settled]');
  await browser.press(button('Share'));
  const link = await browser.valueOf('dialog input');
  await browser.run(() => localStorage.clear());
  await browser.open('about:blank');
  await browser.open(link);
  await browser.press('.reading summary');
  await browser.see(['li', 'Each player takes 5 tiles']);
  await downloadKit(browser, `${server.url}/`);
});

test('the static site plays, keeps its game and makes the kit', async ({ newBrowser }) => {
  const host = new Host();
  const browser = await newBrowser();
  await host.start();
  try {
    await browser.open(`${host.url}#/new/14+king?seats=open,bot:1`);
    await browser.press(button('Start the game'), '[data-movable]', '[data-target]');
    await browser.see(ready(2));
    await browser.reload();
    await browser.see(ready(2));
    await browser.press(button('Hint'));
    await browser.see('section[aria-label=Hint] b');
    await downloadKit(browser, host.url);
  } finally {
    host.stop();
  }
});

test('every screen fits a desk, and a phone in Russian', async ({ newBrowser, server }) => {
  const browser = await newBrowser();
  for (const { viewport } of [DESK, PHONE]) {
    const check = async (name: string) => {
      await browser.photograph(`${viewport.width} ${name}`);
      expect
        .soft(await browser.run(() => document.documentElement.scrollWidth), name)
        .toBeLessThanOrEqual(viewport.width);
    };
    if (viewport === PHONE.viewport) await browser.press('[title=Русский]');
    await browser.resize(viewport);
    await browser.open(`${server.url}/#/nowhere`);
    for (const place of [...PLACES, 'workshop/new?game=14']) {
      await browser.open(`${server.url}/#/${place}`);
      await browser.settle();
      await check(place);
    }
    await browser.open(`${server.url}/#/new/22?seed=1`);
    await browser.press('form .primary');
    if (viewport !== PHONE.viewport) await browser.press('[data-skip]');
    await browser.see(ready(0));
    await check('play');
  }
});
