import { expect, test } from 'vitest';
import type { Flaw, View } from '../api/wire';
import { remedyMatters } from './remedy-advice';

function matters(flaw: Flaw, cause: View['cause'], places: number[], people: boolean[]): boolean {
  const seats = people.map((person) => ({ person }));
  return remedyMatters(
    { flaws: [flaw], favoured: flaw === 'lopsided' ? [1] : [] },
    { cause, result: { places } as View['result'], seats },
  );
}

test('a remedy for a slow game is suggested after a stall or a draw, and not after a clear end', () => {
  expect(matters('drawn-out', 'no-progress', [1, 2], [true, false])).toBe(true);
  expect(matters('drawish', 'stock-empty', [1, 1], [true, false])).toBe(true);
  expect(matters('drawn-out', 'reached-goal', [2, 1], [true, false])).toBe(false);
});

test('a remedy for a lopsided game is suggested only when a person lost to the favoured seat', () => {
  expect(matters('lopsided', 'reached-goal', [1, 2], [true, true])).toBe(true);
  expect(matters('lopsided', 'reached-goal', [1, 2], [true, false])).toBe(false);
  expect(matters('lopsided', 'no-progress', [2, 1], [true, false])).toBe(false);
});
