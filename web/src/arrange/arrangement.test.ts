import { expect, test } from 'vitest';
import type { Deal } from '../api/wire';
import { flipped, moved, reviveDeal, rotated } from './arrangement';

const deal: Deal = { board: { B1: 'R1312e', C1: '?G1122' }, stocks: [['Y1111', 'Y2222']] };

test('tiles on the board change places and keep their way up', () => {
  expect(moved(deal, 'R1312', { cell: 'C1' }).board).toEqual({ B1: '?G1122', C1: 'R1312e' });
  expect(moved(deal, 'R1312', { cell: 'B1' })).toEqual(deal);
});

test('an ousted tile goes where the other came from', () => {
  expect(moved(deal, 'Y2222', { cell: 'B1' }, 's')).toEqual({
    board: { B1: 'Y2222s', C1: '?G1122' },
    stocks: [['Y1111', 'R1312']],
  });
  expect(moved(deal, 'B3333', { cell: 'C1' })).toEqual({ ...deal, board: { B1: 'R1312e', C1: 'B3333n' } });
});

test('a stock is put in any order', () => {
  expect(moved(deal, 'Y2222', { stock: 0, depth: 0 }).stocks).toEqual([['Y2222', 'Y1111']]);
  expect(moved(deal, 'G1122', { stock: 0, depth: 1 })).toEqual({
    board: { B1: 'R1312e' },
    stocks: [['Y1111', 'G1122', 'Y2222']],
  });
  expect(moved(deal, 'Y1111', 'box').stocks).toEqual([['Y2222']]);
});

test('turning and turning over', () => {
  expect(rotated(deal, 'R1312').board.B1).toBe('R1312s');
  expect(rotated(deal, 'G1122')).toEqual(deal);
  expect(flipped(flipped(deal, 'R1312', 'n'), 'G1122', 'w').board).toEqual({ B1: '?R1312', C1: 'G1122w' });
});

test('only a sound deal is read from storage', () => {
  expect(reviveDeal(deal)).toEqual(deal);
  for (const bad of [
    null,
    { stocks: [1] },
    { board: { Z9: 'R1312e' }, stocks: [] },
    { ...deal, stocks: [['R1312']] },
  ]) {
    expect(reviveDeal(bad)).toBeUndefined();
  }
});
