import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { button, openTable, post, references, type Reference } from './table';

function finished(game: string): Reference {
  const found = references(game).find(({ result, moves }) => result && moves.length > 6);
  assert(found);
  return found;
}

async function exported(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as a file' }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test('a pasted game exports, and the export imports to the same game from a UTF-16 file @desktop', async ({ page }) => {
  const { game, players, deal, moves, result } = finished('7');
  const names = ['Аня', ...Array<string>(players - 1).fill('José')];
  await page.goto('/#/import');
  await page.getByRole('textbox').fill(JSON.stringify({ game, players, deal, moves, names }));
  await expect(page.getByRole('status')).toContainText(`${moves.length} moves. The game is over.`);
  await page.getByRole('button', { name: 'Open the game' }).click();
  const first = await exported(page);
  expect(JSON.parse(first)).toMatchObject({ game, players, deal, moves, names, result });

  await page.goto('/#/history');
  await expect(page.getByRole('region', { name: 'Finished' }).getByRole('listitem')).toContainText('From a record');
  await page.getByRole('link', { name: 'Open a record' }).click();
  const saved = `\ufeff${JSON.stringify(JSON.parse(first), null, 2).replaceAll('\n', '\r\n')}`;
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(saved, 'utf16le') });
  await page.getByRole('button', { name: 'Open the game' }).click();
  expect(await exported(page)).toBe(first);
});

test('a bad record is refused with its place, and once mended goes on against the computer @phone', async ({
  page,
  faults,
}) => {
  faults.allow(/status of 4\d\d/);
  const { game, deal, moves } = finished('14');
  await page.goto('/#/import');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'none.json', mimeType: 'text/plain', buffer: Buffer.from('') });
  await expect(page.getByRole('alert')).toHaveText('The file “none.json” is empty.');
  await page.getByRole('textbox').fill('{"game":');
  await expect(page.getByRole('alert')).toContainText('The record is cut short');
  await page.getByRole('textbox').fill(JSON.stringify({ game, deal, moves: [moves[0], 'A0-A1'] }));
  await expect(page.getByRole('alert')).toHaveText('Move 2 (A0-A1): There is no tile on A0.');

  await page.getByRole('textbox').fill(JSON.stringify({ game, deal, moves: [moves[0]] }));
  await page.getByLabel('Seat 2').selectOption('bot:1');
  await page.getByRole('button', { name: 'Open the game' }).click();
  await expect(page.locator('.play[data-ready]')).toHaveAttribute('data-ply', '2');
});

test('a friend’s link, quoted in a letter, opens one game that the reader has not lost @desktop', async ({
  page,
  newDevice,
}) => {
  await openTable(page, { game: '14', seats: ['open', 'bot:1'] });
  await post(page, `/api/player/tables/${page.url().split('/').at(-1)}/actions`, { do: 'resign' });
  await expect(page.locator('#result')).toBeVisible();
  await button(page, 'Export').click();
  await button(page, 'Share as a link').click();
  const link = await page.getByRole('textbox', { name: 'Share as a link' }).inputValue();

  const reader = await newDevice();
  await reader.goto('/#/import');
  await reader.getByRole('textbox').fill(`Ann wrote:\n${link.replace(/.{1,70}/g, '> $&\n')}> Bye`);
  await button(reader, 'Open the game').click();
  await expect(reader.locator('#result')).toHaveText('Player 2 won');
  const table = reader.url();
  await reader.goto(`/${new URL(link).hash}`);
  await button(reader, 'Open the game').click();
  await expect(reader).toHaveURL(table);
  await reader.goto('/#/history');
  await expect(reader.getByRole('region', { name: 'Finished' }).getByRole('listitem')).toHaveCount(1);
  await expect(reader.getByRole('region', { name: 'Finished' })).not.toContainText(/lost/i);
});
