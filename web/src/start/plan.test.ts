import { expect, test } from 'vitest';
import { parseAddress } from '../navigation/address';
import { fitSeats, parseSeed, planLink, readPlan, type Plan } from './plan';
import { excludedBy, toggled } from './variants';

test('a plan reads back from its link', () => {
  const clock = { seconds: 600, increment: 5 };
  const plan: Plan = {
    name: '22+first-out',
    seats: ['bot:5', 'open'],
    dealing: 'seed',
    seed: '0',
    online: true,
    clock,
  };
  const { subject, query } = parseAddress(planLink('new', plan));
  expect(readPlan(subject, query)).toEqual(plan);
});

test('nonsense in an address falls back to the defaults', () => {
  expect(readPlan('1', new URLSearchParams('seats=bot:9,x&deal=y&clock=1e9-0'))).toEqual(readPlan('1'));
});

test('seats are fitted to the ruleset', () => {
  expect(fitSeats([], 2, 8, 'bot:2')).toEqual(['open', 'bot:2']);
  expect(fitSeats(['bot:1', 'open', 'open'], 2, 2, 'bot:2')).toEqual(['bot:1', 'open']);
  expect(fitSeats(['bot:1', 'open'], 1, 1, 'bot:2')).toEqual(['open']);
});

test('a seed is never rounded', () => {
  expect(['0', ' 12 345 ', '9007199254740991'].map(parseSeed)).toEqual([0, 12345, 9007199254740991]);
  for (const text of ['', '-1', '1.5', '1e3', '9007199254740993']) expect(parseSeed(text)).toBeUndefined();
});

test('variants bring what they require, and exclusion works both ways', () => {
  const a = { name: 'a', excludes: ['c'], requires: [] };
  const b = { name: 'b', excludes: [], requires: ['a'] };
  const c = { name: 'c', excludes: [], requires: [] };
  expect(toggled([a, b, c], [], b)).toEqual(['a', 'b']);
  expect(toggled([a, b, c], ['a', 'b'], a)).toEqual([]);
  expect([excludedBy([a, b, c], ['a'], c), excludedBy([a, b, c], ['c'], a)]).toEqual(['a', 'c']);
  expect(excludedBy([a, b, c], ['a'], b)).toBeUndefined();
});
