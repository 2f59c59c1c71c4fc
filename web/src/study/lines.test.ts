import { expect, test } from 'vitest';
import { branching, reaching, readLines, shownMoves, without } from './lines';

const start = readLines({ moves: ['a', 'b', 'c'] }, 0, 1);

test('a known move follows its line, and a new one branches or extends', () => {
  expect(reaching(start, ['a', 'b'])).toEqual({ ...start, ply: 2 });
  const side = reaching(reaching(start, ['a', 'x']), ['a', 'x', 'y']);
  expect(side).toEqual({
    all: [
      ['a', 'b', 'c'],
      ['a', 'x', 'y'],
    ],
    line: 1,
    ply: 3,
    isPlayed: false,
  });
  expect(branching(side, 1)).toBe(1);
  expect(reaching(side, ['a', 'b']).line).toBe(0);
  expect(without(side, 1)).toEqual(start);
});

test('a place that the lines lack becomes the end of the main one', () => {
  expect(shownMoves(readLines({ moves: ['a'], lines: 7 }, 3, NaN))).toEqual(['a']);
});

test('moves after the end of a played game make a side line', () => {
  const lines = reaching(reaching(readLines({ moves: ['a'], played: true }, 0, 1), ['a', 'b']), ['a', 'b', 'c']);
  expect(lines).toMatchObject({ all: [['a'], ['a', 'b', 'c']], line: 1 });
});
