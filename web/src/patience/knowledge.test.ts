import { expect, test } from 'vitest';
import { outlookOf, wayToWin, type Finding } from './knowledge';

const findings: Finding[] = [
  { after: [], said: { verdict: 'solvable', moves: ['xA1', 'xB1', 'xC1', 'xD1'] }, isShort: false },
  { after: ['xA1'], said: { verdict: 'solvable', moves: ['xB1', 'xE1'] }, isShort: true },
  { after: ['xA1', 'xF1'], said: { verdict: 'unsolvable', proof: 'no-fit' }, isShort: false },
  { after: ['xG1'], said: { verdict: 'unknown' }, isShort: false },
];

test('the shortest known solution is the one to follow', () => {
  expect(wayToWin(findings, [])).toEqual(['xA1', 'xB1', 'xE1']);
  expect(wayToWin(findings, ['xA1', 'xB1', 'xC1'])).toEqual(['xD1']);
});

test('a loss carries forward, and not knowing carries nowhere', () => {
  expect(outlookOf(findings, ['xA1', 'xF1', 'xH1'])).toEqual({ is: 'lost', proof: 'no-fit' });
  expect(outlookOf(findings, ['xA1'])).toEqual({ is: 'winnable' });
  expect(outlookOf(findings, ['xG1'])).toEqual({ is: 'unknown' });
  expect(outlookOf(findings, ['xG1', 'xH1'])).toBeUndefined();
  expect(outlookOf(findings, ['xA1', 'xH1'])).toBeUndefined();
});
