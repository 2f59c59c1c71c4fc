import { expect, test } from 'vitest';
import type { Side } from '../api/wire';
import { verdictOf } from './verdict';

const teams = (...teams: number[][]) => ({ sides: teams.map((team) => ({ team }) as Side) });

test('a first place is shared with rivals, but won with a partner', () => {
  const result = { places: [1, 3, 1, 4] };
  expect([1, 2, 4, undefined].map((seat) => verdictOf(result, teams([1], [2], [3], [4]), seat))).toEqual(['shared', 'placed', 'lost', 'winners']);
  expect(verdictOf(result, teams([1, 3], [2, 4], [1, 3], [2, 4]), 1)).toBe('won');
  expect(verdictOf({ places: [1, 1] }, teams([1], [2]), 1)).toBe('draw');
});
