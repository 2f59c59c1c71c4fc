import { expect, test } from 'vitest';
import { numberIn, withNumber } from './choices';
import { fixed } from './fix';
import { reviveShelf } from './shelf';

test('the first stored format is read, and a damaged entry does not take the others with it', () => {
  const saved = { id: 'a1', title: 'Моя', text: 'seats = 2', changedAt: 1790000000000 };
  expect(reviveShelf([null, saved, { id: 7 }])).toEqual([saved]);
  expect(reviveShelf('nonsense')).toEqual([]);
});

test('a likely fix replaces only what is at fault', () => {
  const at = (column: number, length: number, facts: { reason: string; word?: string; meant?: string | null }) => ({ line: 2, column, length, variant: null, ...facts });
  const area = at(8, 14, { reason: 'unknown-area', word: 'center', meant: 'centre' });
  expect(fixed('# center\narea = "center, goal" # center', area)).toBe('# center\narea = "centre, goal" # center');
  expect(fixed('\nx = clean', at(5, 5, { reason: 'unquoted', meant: '"clean"' }))).toBe('\nx = "clean"');
  expect(fixed('\nx = [“a”, «b»]', at(6, 1, { reason: 'curly-quotes' }))).toBe('\nx = ["a", "b"]');
  expect(fixed('\nx = 1', at(1, 1, { reason: 'unknown-key', word: 'x', meant: null }))).toBeUndefined();
});

test('the number in a phrase is not one in the name of a cell or a set', () => {
  expect(['take runs of 5', '3 set-1 tiles in a row', 'no set-2 tile on B1..G4'].map(numberIn)).toEqual(['5', '3', undefined]);
  expect(withNumber('3 set-1 tiles in a row', '4')).toBe('4 set-1 tiles in a row');
});

test('a removed game keeps its text for 30 days and no longer', () => {
  const removed = (days: number) => ({ id: `${days}`, title: 'Моя', text: 'seats = 2', changedAt: 1, removedAt: Date.now() - days * 86_400_000 });
  expect(reviveShelf([removed(29.9), removed(30.1)]).map(({ text }) => text)).toEqual(['seats = 2', '']);
});
