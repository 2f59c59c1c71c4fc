import { readFileSync } from 'node:fs';
import { expect, LOST_CONNECTION, test } from './fixtures';
import { expectSound } from './looks';
import { awaitChoice, button, cell, hold, makeMove, openTable, unfold } from './table';
import { add, agree, choose, file, offer, open, paint, pick, propose, question, rules, settled } from './workshop';

test('a game is changed with the controls alone, and played at once', async ({ page }) => {
  await page.goto('/#/workshop');
  await page.getByRole('link', { name: 'Change this game' }).click();
  await settled(page);
  await propose(page, 'Which ways', 'Like a knight');
  await agree(page);
  await expect(rules(page)).toContainText('Move one of your tiles like a knight in chess, with no clash.');

  await paint(page, 'B3');
  await expect(page.getByText('13 cells for 12 tiles.')).toBeVisible();
  await paint(page, 'B1', 'B4');
  await expect(cell(page, 'B4')).toHaveAttribute('data-tile', /^R/);
  await choose(page, 'Goal');
  await choose(page, 'Player 1');
  await paint(page, 'C6');
  await expect(rules(page)).toContainText('The goal is C6 and E9 for player 1; E0 for player 2.');
  await pick(page, 'Where it lands, it needs', 'Nothing: any digits');
  await expectSound(page);

  await page.getByRole('textbox', { name: 'Name your game' }).fill('Leap');
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'Leap' })).toBeVisible();
  await expect(page.getByRole('heading', { name: /^What differs from/ })).toBeVisible();
  await page.locator('form button.primary').click();
  await makeMove(page, await awaitChoice(page), 'B4-C6');
  await expect(page.getByText('A tile reached its goal.').first()).toBeVisible();
});

test('an edit brings what it needs, a refused one springs back, and undo restores @desktop', async ({ page }) => {
  await open(page, 'game=7');
  await page.getByText('2. Lay the drawn tile').click();
  await page.getByRole('spinbutton').fill('3');
  await page.getByRole('spinbutton').blur();
  await expect(rules(page).locator('ins')).toHaveText(/3\s*$/);
  await add(page, 'Add an effect', 'Score the digits matched');
  await agree(page);
  await expect(rules(page)).toContainText('Your score is your total of points.');

  await pick(page, 'With which tiles', 'Your own');
  await expect(page.getByText('their number must be fixed')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'With which tiles' })).toHaveValue('any');

  await choose(page, 'Ending');
  await propose(page, 'The score counts', 'No score');
  await agree(page);
  await expect(page.getByText('every game will be a draw')).toBeVisible();
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await expect(rules(page)).toContainText('The rules are those of');
  await button(page, 'Redo').click();
  await expect(rules(page)).toContainText('a run of 3 or more');
});

test('a mouse paints a stroke and drags a tile @desktop', async ({ page }) => {
  await open(page, 'game=18');
  await cell(page, 'B2').dragTo(cell(page, 'D4'), { steps: 4 });
  await expect(cell(page, 'D4')).toHaveAttribute('data-tile', /^R/);
  await expect(cell(page, 'B2')).not.toHaveAttribute('data-tile');
  await choose(page, 'Playing area');
  await cell(page, 'C5').dragTo(cell(page, 'F5'), { steps: 9 });
  await expect(rules(page)).toContainText('You play on the centre except C5–F5.');
});

test('typed mistakes are shown and fixed, comments survive the controls, and work outlasts a reload @phone', async ({
  page,
}) => {
  await open(page, 'game=14');
  await choose(page, 'Text');
  const text = (await file(page).inputValue()).replace('landing = "clean"', 'landng = "clean" # <b>моя</b> заметка');
  await file(page).fill(text);
  await expect(page.getByText('Line 16: Unknown key “landng”. Did you mean “landing”?')).toBeVisible();
  await expect(page.locator('mark')).toHaveText('landng');
  await expect(button(page, 'Play')).toBeDisabled();
  await expectSound(page);

  await page.reload();
  await button(page, 'Fix it').click();
  await expect(button(page, 'Play')).toBeEnabled();
  await choose(page, 'Moves');
  await pick(page, 'Where it lands, it needs', 'No match');
  await page.getByRole('textbox', { name: 'Name your game' }).fill('<i>Врозь</i>');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/^<i>Врозь/);

  await page.goto('/#/workshop');
  await page.getByRole('button', { name: 'Remove: <i>Врозь</i>' }).click();
  await button(page, 'Bring it back').click();
  await page.getByRole('link', { name: '<i>Врозь</i>' }).click();
  await choose(page, 'Text');
  await expect(file(page)).toHaveValue(/landing = "unlike" # <b>моя<\/b> заметка/);
});

test('rules travel by link and by a file saved on Windows @desktop', async ({ page, newDevice }) => {
  await open(page, 'example=dominoes');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(download.suggestedFilename()).toBe('dominoes.toml');

  const friend = await newDevice();
  await friend.goto(link);
  await expect(friend.locator('.changes')).toHaveText('You win if your hand is empty.');
  await expect(friend.locator('form .primary')).toBeInViewport();
  await unfold(friend, 'Rules');
  await expect(friend.getByText('Each player takes 5 tiles').first()).toBeVisible();
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByText('This link is cut short')).toBeVisible();

  await friend.goto('/#/workshop');
  const text = readFileSync(await download.path(), 'utf8')
    .replace('hand = 5', 'hand = 4')
    .replaceAll('\n', '\r\n');
  await friend
    .getByLabel('Open a rules file')
    .setInputFiles({ name: 'my.toml', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  await expect(rules(friend)).toContainText('Each player takes 4 tiles');
});

test('a guest at an online house table sees what differs, and later edits change nothing @phone', async ({
  page,
  newDevice,
  viewport,
}) => {
  await open(page, 'example=knights');
  await button(page, 'Play').click();
  await choose(page, 'Online with friends');
  await page.getByLabel('Your name').fill('Аня');
  await page.locator('form button.primary').click();
  await page.waitForURL(/#\/play\//);
  const table = page.url().split('?')[0] ?? '';
  await open(page, 'example=knights');
  await pick(page, 'Which ways', 'Diagonally');

  const guest = await newDevice({ viewport, locale: 'ru-RU' });
  await guest.goto(table);
  const invitation = guest.getByRole('dialog');
  await expect(invitation).toContainText('Отличия от игры');
  await expect(invitation.locator('ins')).toContainText('ходом шахматного коня');
  await expectSound(guest);
});

// A missing message is a console error, which fails any test.
test('every part of the editor speaks Russian and is sound @phone', async ({ newDevice, viewport }) => {
  const page = await newDevice({ viewport, locale: 'ru-RU' });
  await open(page, 'game=12%2Bfour');
  await page.getByText('2. Выложить взятый').click();
  await page.getByText('Подробнее о ходе').click();
  for (const [layer, tab] of [
    ['Элементы', 'Ходы'],
    ['Область игры', 'Конец игры'],
    ['Цель', 'Игроки и стопка'],
  ] as const) {
    await choose(page, layer);
    await choose(page, tab);
    expect((await page.locator('.workshop').allTextContents()).join().match(/[a-z]{3,}/g)).toBeNull();
  }
  await expectSound(page);
});

test('a double tap removes one game, which can be brought back later @phone', async ({ page }) => {
  const data = ['One', 'Two'].map((title) => ({ id: title, title, text: 'format = 1', changedAt: 1 }));
  await page.addInitScript(
    (data) => void (localStorage['quadradomino.workshop'] ??= JSON.stringify({ format: 1, data })),
    data,
  );
  await page.goto('/#/workshop');
  const cross = page.getByRole('button', { name: 'Remove: One' });
  await cross.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await cross.boundingBox()) ?? {};
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator('.saved a')).toHaveText(['Two']);
  await page.reload();
  await page.getByText('Recently removed (1)').click();
  await expectSound(page);
  await page.getByRole('button', { name: 'Bring it back: One' }).click();
  await expect(page.locator('.saved a')).toHaveText(['One', 'Two']);
});

test('two tabs share the edits of one game, and each plays and prints its own @desktop', async ({ page, context }) => {
  await open(page, 'game=14');
  await pick(page, 'Which ways', 'Diagonally');
  const other = await context.newPage();
  await other.goto(page.url());
  await pick(other, 'Where it lands, it needs', 'No match');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name your game' }).fill('First');
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'First' })).toBeVisible();
  await choose(other, 'Text');
  await expect(file(other)).toHaveValue(/^(?=[^]*"First")(?=[^]*"diagonal")(?=[^]*"unlike")/);

  await open(other, 'example=dominoes');
  await button(other, 'Play').click();
  await unfold(other, 'Rules');
  await other.getByRole('link', { name: 'Print these rules' }).click();
  await page.reload();
  await unfold(page, 'Rules');
  await page.getByRole('link', { name: 'Print these rules' }).click();
  await expect(page.getByRole('img', { name: /^Page 1 of 1: First/ })).toBeVisible();
  await other.reload();
  await expect(other.getByRole('img', { name: /^Page 1 of 1: Dominoes/ })).toBeVisible();
});

test('no edit is lost to a failure or to haste @desktop @quick', async ({ page, faults }) => {
  faults.allow(LOST_CONNECTION);
  await open(page, 'game=14');
  await page.route(/jobs\/workshop/, (route) => route.abort());
  await page.getByRole('textbox', { name: 'Name your game' }).fill('Leap');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The last change is not saved')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page).toHaveTitle(/^Leap/);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await add(page, 'Add an effect', 'Score N points');
  await agree(page);
  const release = await hold(page, '**/jobs/workshop');
  await page.getByRole('spinbutton').fill('7');
  await page.getByRole('button', { name: /^Remove: Capture/ }).click();
  release();
  await settled(page);
  await choose(page, 'Text');
  await expect(file(page)).toHaveValue(/then = \["score 7"\]/);
});

test('Play and then Back keeps the undo history and the report @desktop', async ({ page }) => {
  await open(page, 'game=19');
  await page.getByRole('textbox', { name: 'Name your game' }).fill('Leap');
  await page.getByRole('checkbox', { name: /^Compare/ }).uncheck();
  await button(page, 'Test the game').click();
  await button(page, 'Save the report').waitFor({ timeout: 90_000 });
  await button(page, 'Play').click();
  await expect(button(page, 'Start the game')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Leap' })).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Save the report')).toBeVisible();
  await expect(button(page, 'Undo')).toBeEnabled();
});

test('a caution is put right with one press, and a phrase is built from its parts @desktop', async ({ page }) => {
  await open(page, 'game=14');
  await choose(page, 'Text');
  await file(page).fill((await file(page).inputValue()).replace('"clean"', '"unlike"'));
  await expect(page.getByText('the landing allows no match')).toBeVisible();
  await page.getByRole('button', { name: /^Fix/ }).first().click();
  await expect(file(page)).toHaveValue(/landing = "clean"/);

  await open(page, 'example=refill');
  await choose(page, 'Moves');
  await page.getByRole('spinbutton', { name: 'N: Score N points' }).first().fill('7');
  await page.keyboard.press('Tab');
  await expect(rules(page)).toContainText('7 points');
});

test('the second player takes over the first move @desktop', async ({ page }) => {
  const connection = readFileSync(new URL('../../examples/rules/connection.toml', import.meta.url), 'utf8');
  await openTable(page, { rules: connection, seats: ['open', 'open'], seed: 1 });
  const first = await awaitChoice(page);
  await makeMove(page, first, first.legal[0]);
  await makeMove(page, await awaitChoice(page), 'swap');
  const swapped = await awaitChoice(page);
  expect([swapped.seat, swapped.hands[0], swapped.standings[1]?.tiles.length]).toEqual([1, first.hands[1], 1]);
});

test('no other rule changes until the player has seen which, and agreed', async ({ page }) => {
  await open(page, 'game=14');
  await choose(page, 'Text');
  const ending = '[score]\ncount = "taken"\n[ends.four]\nwhen = ["score 4 or more"]\nresult = "wins"\n';
  const text = (await file(page).inputValue()).replace('[ends.', `${ending}[ends.`);
  await file(page).fill(text);
  await settled(page);

  await choose(page, 'Moves');
  await add(page, 'Add an effect', 'Score N points');
  await expect(question(page).getByRole('listitem')).toHaveText([/^Changed:.*points/s, /^Goes by the new score:.*4/]);
  await expectSound(page);
  await button(page, 'Leave everything as it is').click();

  await choose(page, 'Ending');
  await expect((await propose(page, 'The score counts', 'No score')).getByRole('listitem')).toHaveText([
    /^Removed:.*4/s,
  ]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('combobox', { name: 'The score counts' })).toHaveValue('taken');
  await choose(page, 'Text');
  await expect(file(page)).toHaveValue(text);

  await choose(page, 'Goal');
  await expect((await propose(page, 'Or choose a ready-made goal', 'No goal')).getByRole('listitem')).toHaveCount(2);
  await agree(page);
  await expect(file(page)).toHaveValue(/area = "centre"\n/);
  await button(page, 'Undo').click();
  await expect(file(page)).toHaveValue(text);
});

test('an effect is given a condition, reads "if … then …", and changes nothing else', async ({ page }) => {
  await open(page, 'game=14');
  const effects = page.getByRole('group', { name: 'After the move' });
  await effects.getByRole('button', { name: 'Only if…' }).click();
  await offer(page, 'It is the first round');
  await expect(effects.locator('b')).toHaveText(['If', 'then']);
  await expect(effects.getByRole('combobox').first()).toHaveValue('first round');
  await expect(effects.getByRole('combobox').last()).toHaveValue('capture');
  await expect(rules(page).locator('.differences li')).toHaveCount(1);
  await expectSound(page);
  await button(page, 'Remove: After the move 1, condition 1').click();
  await expect(rules(page)).toContainText('The rules are those of');
});

test('"Saved" shows only once a typed name is saved, which needs no other press', async ({ page }) => {
  await open(page, 'game=14');
  await button(page, 'Save').click();
  const saved = page.getByText('Saved', { exact: true });
  await expect(saved).toBeVisible();
  const release = await hold(page, '**/jobs/workshop');
  await page.getByRole('textbox', { name: 'Name your game' }).pressSequentially('Leap ');
  await expect(saved).toBeHidden();
  release();
  await expect(saved).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Name your game' })).toHaveValue('Leap ');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name your game' })).toHaveValue('Leap');
});

test('arrow keys on a closed list change nothing @desktop', async ({ page }) => {
  await open(page, 'game=14');
  for (const control of [button(page, 'Add a move'), page.getByRole('combobox', { name: 'Which ways' })]) {
    await control.press('ArrowDown');
    await page.keyboard.press('Escape');
  }
  await settled(page);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Add a move').press('Enter');
  await button(page, 'Step').press('Enter');
  await expect(page.locator('details.card')).toHaveCount(2);
  await expect(button(page, 'Add a move')).toBeFocused();
});

test('files are listed once and told apart, and those of other kinds are refused', async ({ page }) => {
  const hand = async (name: string, contents: string) => {
    await page.goto('/#/workshop');
    const buffer = Buffer.from(contents, 'latin1');
    await page.getByLabel('Open a rules file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  };
  const game = (action: string) => `seats = 2\nmoves.go = { do = "${action}", landing = "clean" }\n`;
  for (const text of [
    game('step'),
    game('step'),
    `Here:\n\`\`\`toml\n${game('step')}\`\`\``,
    game('slide'),
    'Milk, eggs',
  ]) {
    await hand('my.toml', text);
    await settled(page);
  }
  await hand('record.json', '{"game": "14", "moves": []}');
  await expect(page.getByText('This is JSON')).toBeVisible();
  for (const start of ['PK\x03\x04\x14\x00\xff', '\xd0\xcf\x11\xe0\xa1', '{\\rtf1 seats = 2}']) {
    await page.reload();
    await hand('my.toml', start);
    await expect(page.getByText('Save it as plain text')).toBeVisible();
  }
  await expect(page.locator('.saved')).toHaveText([/House rules.*any distance/s, /House rules.*one cell/s]);
  await expectSound(page);
});
