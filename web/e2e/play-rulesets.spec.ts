import type { Page } from '@playwright/test';
import { DESK, PHONE } from './devices';
import { expect, test } from './fixtures';
import { awaitChoice, hasTouch, makeMove, openTable, references, viewOf, read } from './table';

const MOVES = 12;

/** One ruleset for each way of using the board. The referee's own tests play all 57. */
const INTERACTIONS = {
  'laying from a stock and a hand': '1',
  'opening face-down tiles': '2',
  'taking, transferring and turning': '5+turning',
  'taking pairs': '6',
  'a stock for each of four seats': '12+four',
  carrying: '13',
  jumping: '19',
  'sliding from four sides': '23',
};

function shownBoard(page: Page) {
  return page
    .locator('[data-tile]')
    .evaluateAll((cells) => Object.fromEntries(cells.map(({ dataset }) => [dataset.cell, dataset.tile])));
}

/** From a desk with a mouse to a phone with a finger, or back. */
async function changeSize(page: Page) {
  await page.setViewportSize(hasTouch(page) ? DESK.viewport : PHONE.viewport);
  // The page hears of its new size in one frame, and has laid itself out by the next.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

// Nobody looks at these pages, and painting them is most of their cost.
test.use({ deviceScaleFactor: 0.25, hasTouch: true });

for (const [interaction, name] of Object.entries(INTERACTIONS)) {
  test(`${interaction}: ${name} is played through the page's controls at both sizes @desktop`, async ({ page }) => {
    const seed = parseInt(name);
    await openTable(page, { game: name, seed });
    let view = await awaitChoice(page);
    for (let made = 0; made < MOVES && !view.result; made++) {
      if (made === MOVES / 2) await changeSize(page);
      const move = view.legal.toSorted()[(made * 7919 + seed) % view.legal.length] ?? '';
      await makeMove(page, view, move);
      const { ply } = view;
      view = await awaitChoice(page);
      const { kind, source, to } = read(move);
      expect({ to: undefined, ...read(view.moves[ply]) }).toMatchObject(
        kind === 'word' ? { move } : { kind, source, to },
      );
    }
    expect(await shownBoard(page)).toEqual(view.board);
  });
}

const FAMILIES = {
  'stock @desktop': '11',
  'face-down @phone': '4',
  'sliding @phone': '14',
  'four seats @desktop': '22+first-out+partners',
  'patience @phone': '8',
};

for (const [family, game] of Object.entries(FAMILIES)) {
  test(`a whole game to its result: ${family}`, async ({ page }) => {
    test.slow();
    const [{ players, deal, moves, result }] = references(game)
      .filter(({ deal, result }) => result && Object.keys(deal.board).length + deal.stocks.flat().length >= 24)
      .filter(({ result }) => !JSON.stringify(result).includes('false'))
      .sort((a, b) => a.moves.length - b.moves.length) as [ReturnType<typeof references>[number]];
    await openTable(page, { game, deal, seats: Array(players).fill('open') });
    for (let view = await awaitChoice(page); !view.result; view = await awaitChoice(page)) {
      await makeMove(page, view, moves[view.ply]);
    }
    expect(await viewOf(page)).toMatchObject({ result, ply: moves.length });
    const places = result && 'places' in result ? result.places : [];
    const title =
      places.length === 0
        ? /Solved/
        : places.every((place) => place === 1)
          ? /A draw/
          : `Player ${places.indexOf(1) + 1}`;
    await expect(page.locator('#result')).toContainText(title);
  });
}
