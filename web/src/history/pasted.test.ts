import { expect, test } from 'vitest';
import rules from '../../../examples/rules/block-dominoes.toml?raw';
import { pack } from '../rules/link';
import { recordIn } from './pasted';

const RECORD = {
  rules,
  players: 2,
  deal: { board: { B6: 'R3131n', G7: 'R1321n', E8: 'Y2323s', C2: 'Y1111s' }, stocks: [] },
  moves: ['B6-B7', 'C2-C3', 'B7-B6', 'C3-C2', 'G7-E9'],
  names: ['Аня', 'José'],
};

const cut = (text: string, width: number) => text.replace(new RegExp(`(.{${width}})(?=.)`, 'g'), '$1\n');
const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
const quoted = (text: string) => text.replace(/^/gm, '> > ').replaceAll('\n', '\r\n');
const letter = (text: string) => `Look at "this":\n${text}\nThanks\nAnn`;

async function read(text: string): Promise<unknown> {
  const found = await recordIn(text);
  return JSON.parse(found.slice(found.indexOf('{'), found.lastIndexOf('}') + 1));
}

test('a record is the same after any mailer', async () => {
  for (const text of [JSON.stringify(RECORD), JSON.stringify(RECORD, null, 2)]) {
    expect(await recordIn(text)).toBe(text);
    for (let width = 60; width <= 80; width++) {
      for (const mailed of [text, cut(text, width), wrapped(text, width)]) {
        expect(await read(letter(mailed)), mailed).toEqual(RECORD);
        expect(await read(quoted(letter(mailed))), mailed).toEqual(RECORD);
      }
    }
  }
});

test('a link gives its record wherever it is broken, and is refused if cut short', async () => {
  const link = `https://example.org/games/#/import?record=${await pack(JSON.stringify(RECORD))}`;
  for (const text of [link, `See ${link}.`, `<${link}>`]) expect(await read(text)).toEqual(RECORD);
  for (let width = 30; width <= 80; width++) expect(await read(quoted(letter(cut(link, width))))).toEqual(RECORD);
  await expect(recordIn(link.slice(0, -9))).rejects.toMatchObject({ why: { reason: 'damaged-link' } });
});
