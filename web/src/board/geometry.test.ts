import { expect, test } from 'vitest';
import { CELLS, FACINGS } from '../api/notation';
import { neighbour, outline, rowsOf, spotOf } from './geometry';
import { contacts, lookOf } from './tiles';

test('whichever way the board is turned, that direction is up and every cell is shown once', () => {
  for (const up of FACINGS) {
    const here = spotOf('D4', up);
    const ahead = spotOf(neighbour('D4', up) ?? 'D4', up);
    expect(ahead).toEqual({ x: here.x, y: here.y - 1 });
    expect(rowsOf(up).flat().sort()).toEqual(CELLS);
  }
});

test('the board is turned and never mirrored', () => {
  expect(FACINGS.map((up) => rowsOf(up)[0]?.[0])).toEqual(['A9', 'H9', 'H0', 'A0']);
});

test('an outline leaves out the sides within a region', () => {
  expect(outline(['A9', 'B9'], 'n')).toBe('M0 0h100M0 100h100M0 0v100M100 0h100M200 0v100M100 100h100');
});

test('a tile shows its digits clockwise from the arrow', () => {
  expect(lookOf('R1312e').face?.shows).toEqual({ e: 1, s: 3, w: 1, n: 2 });
  expect(lookOf('?G')).toEqual({ group: 'G' });
});

test('a face-down neighbour neither matches nor clashes', () => {
  const tiles = { D5: 'Y2222n', E4: 'Y2211n', C4: '?R' } as const;
  expect(contacts({ ...tiles, D3: 'Y1111n' }, 'D4', 'R1312e')).toEqual({ matches: ['n', 'e'], clashes: ['s'] });
});
