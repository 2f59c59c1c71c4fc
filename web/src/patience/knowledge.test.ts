import { expect, test } from 'vitest';
import { outlookOf, wayToWin, type Finding } from './knowledge';

const findings: Finding[] = [
  { after: [], said: { verdict: 'solvable', moves: ['a', 'b', 'c', 'd'] }, isShort: false },
  { after: ['a'], said: { verdict: 'solvable', moves: ['b', 'e'] }, isShort: true },
  { after: ['a', 'x'], said: { verdict: 'unsolvable', proof: 'no-fit' }, isShort: false },
  { after: ['y'], said: { verdict: 'unknown' }, isShort: false },
];

test('the shortest known solution is the one to follow', () => {
  expect(wayToWin(findings, [])).toEqual(['a', 'b', 'e']);
  expect(wayToWin(findings, ['a', 'b', 'c'])).toEqual(['d']);
});

test('a loss carries forward, and not knowing carries nowhere', () => {
  expect(outlookOf(findings, ['a', 'x', 'z'])).toEqual({ is: 'lost', proof: 'no-fit' });
  expect(outlookOf(findings, ['a'])).toEqual({ is: 'winnable' });
  expect(outlookOf(findings, ['y'])).toEqual({ is: 'unknown' });
  expect(outlookOf(findings, ['y', 'z'])).toBeUndefined();
  expect(outlookOf(findings, ['a', 'z'])).toBeUndefined();
});
