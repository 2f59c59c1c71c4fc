import { expect, test } from 'vitest';
import { branching, reaching, readLines, shownMoves, without } from './lines';

const start = readLines({ moves: ['xA1', 'xB1', 'xC1'] }, 0, 1);

test('a known move follows its line, and a new one branches or extends', () => {
  expect(reaching(start, ['xA1', 'xB1'])).toEqual({ ...start, ply: 2 });
  const side = reaching(reaching(start, ['xA1', 'xF1']), ['xA1', 'xF1', 'xG1']);
  expect(side).toEqual({
    all: [
      ['xA1', 'xB1', 'xC1'],
      ['xA1', 'xF1', 'xG1'],
    ],
    line: 1,
    ply: 3,
    isPlayed: false,
  });
  expect(branching(side, 1)).toBe(1);
  expect(reaching(side, ['xA1', 'xB1']).line).toBe(0);
  expect(without(side, 1)).toEqual(start);
});

test('a place that the lines lack becomes the end of the main one', () => {
  expect(shownMoves(readLines({ moves: ['xA1'], lines: 7 }, 3, NaN))).toEqual(['xA1']);
});

test('moves after the end of a played game make a side line', () => {
  const lines = reaching(reaching(readLines({ moves: ['xA1'], played: true }, 0, 1), ['xA1', 'xB1']), [
    'xA1',
    'xB1',
    'xC1',
  ]);
  expect(lines).toMatchObject({ all: [['xA1'], ['xA1', 'xB1', 'xC1']], line: 1 });
});
