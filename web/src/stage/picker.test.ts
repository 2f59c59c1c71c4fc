import { expect, test } from 'vitest';
import { FACINGS } from '../api/notation';
import type { Cell, Move, Outline, Tile, View } from '../api/wire';
import { Choices } from './choices';
import { Picker } from './picker.svelte';

function picking(view: Partial<View>, outline: Partial<Outline> = {}) {
  const sent: string[] = [];
  const whole = { seat: 1, held: null, board: {}, previews: {}, options: [], standings: [], ...view } as View;
  const choices = new Choices(whole, {
    actions: [],
    digits_matter: true,
    sides: [{ forward: 'n' }],
    ...outline,
  } as Outline);
  return { picker: new Picker(choices, (move) => sent.push(move)), sent };
}

const everyWay = (cell: Cell) => FACINGS.map((facing): Move => `@${cell}${facing}`);

test('directions that show the same digits are one, unless arrows matter', () => {
  const ways = (held: Tile, arrows_matter: boolean) => {
    const { picker } = picking({ held, legal: everyWay('D4') }, { arrows_matter });
    picker.hover('D4');
    return picker.ways.map(({ facing }) => facing).join('');
  };
  expect([ways('Y1111', false), ways('R3131', false), ways('R1312', false), ways('Y1111', true)]).toEqual([
    'n',
    'ne',
    'nesw',
    'nesw',
  ]);
});

test('a choice of direction waits for confirmation, and turning goes round both ways', () => {
  const { picker, sent } = picking({ held: 'R1312', legal: ['@D4e', '@D4s', '@D4w', '@E4n'] });
  picker.pick('D4');
  picker.turn(-1);
  expect([sent, picker.aimed?.move]).toEqual([[], '@D4w']);
  // Someone who is weighing one cell against another has not yet decided.
  picker.pick('E4');
  expect(sent).toEqual([]);
  picker.pick('E4');
  expect(sent).toEqual(['@E4n']);
});

test('a direction chosen under the mouse is confirmed by the click', () => {
  const { picker, sent } = picking({ held: 'R1312', legal: everyWay('D4') });
  picker.hover('D4');
  picker.turn();
  picker.pick('D4');
  expect(sent).toEqual(['@D4e']);
});

test('a pair can be picked from either end', () => {
  const { picker, sent } = picking({ board: { B2: 'R3333n', C2: 'B3333n' }, legal: ['xB2C2'] });
  picker.pick('C2');
  picker.hover('B2');
  picker.pick('B2');
  expect(sent).toEqual(['xB2C2']);
});

test('an illegal landing is tried in the direction that clashes least', () => {
  const { picker, sent } = picking({ held: 'R2221', board: { D5: 'Y1111n', D3: 'R3333n' }, legal: ['@A0n'] });
  picker.pick('D4');
  expect(sent).toEqual(['@D4e']);
});

test('cancelling steps back to the tile, and then to the held one', () => {
  const { picker } = picking({ held: 'Y1111', board: { B2: 'R1312n' }, legal: ['B2-C3n', 'B2-C3e'] });
  picker.pick('B2');
  picker.pick('C3');
  picker.cancel();
  expect([picker.source, picker.awaitsConfirmation]).toEqual(['B2', false]);
  picker.cancel();
  expect(picker.source).toBe('held');
});

test('where digits decide nothing, no direction is asked for', () => {
  const { picker, sent } = picking({ held: 'R1312', legal: everyWay('D4') }, { digits_matter: false });
  picker.pick('D4');
  expect(sent).toEqual(['@D4n']);
});

test('a capture waits for a second tap only if the move does not pass over its tile', () => {
  const sentAtOnce = (taken: Cell) => {
    const { picker, sent } = picking({
      board: { B2: 'R1312n' },
      legal: ['B2-E5'],
      previews: { 'B2-E5': { taken: [taken] } },
    });
    picker.pick('B2');
    picker.pick('E5');
    return sent.length === 1;
  };
  expect([sentAtOnce('D4'), sentAtOnce('E4'), sentAtOnce('F6')]).toEqual([true, false, false]);
});

test('a tile that the stock could land on can still be picked up', () => {
  const view: Partial<View> = { board: { B2: 'R1312n' }, legal: ['@B2n', '@C4n', 'B2-B3'] };
  const made = (fromStock: boolean, ...cells: Cell[]) => {
    const { picker, sent } = picking(view);
    if (fromStock) picker.select('held');
    cells.forEach((cell) => picker.pick(cell));
    return sent.join();
  };
  expect([made(false, 'B2', 'B3'), made(false, 'C4'), made(true, 'B2')]).toEqual(['B2-B3', '@C4n', '@B2n']);
});

test('a tile that can be either taken or chosen asks which', () => {
  const { picker, sent } = picking({ board: { B2: 'R1312n' }, legal: ['xB2', '?B2'] });
  picker.pick('B2');
  expect([sent, picker.hasSeveralKinds]).toEqual([[], true]);
  picker.turn();
  picker.confirm();
  expect(sent).toEqual(['?B2']);
});
