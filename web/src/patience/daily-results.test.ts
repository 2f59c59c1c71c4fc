import { expect, test } from 'vitest';
import stored from './dailies-format-1.json';
import { achievements, advanced, dayOf, reviveResults } from './daily-results';

const results = reviveResults(stored.data);
const fresh = { game: '8', day: 1, table: 't', par: null, helped: false, shown: false, solved: false, moves: null };

test('the first format is read whole, and rubbish is left out', () => {
  expect(results).toEqual(stored.data);
  expect(reviveResults([null, 3, { game: '8', day: 'x', table: 't' }, { ...fresh, moves: 'few' }])).toEqual([fresh]);
  expect(reviveResults({})).toEqual([]);
});

test('a streak lasts until a day has gone by unsolved', () => {
  const streaks = [20811, 20812, 20813].map((today) => achievements(results, '21', today).streak);
  expect(streaks).toEqual([2, 2, 0]);
  expect(achievements(results, '21', 20813).longest).toBe(3);
  expect(achievements(results, '5', 20813)).toEqual({ streak: 0, longest: 0, best: undefined });
});

test('the best result is the unhelped one nearest to its par', () => {
  expect(achievements(results, '21', 20812).best).toMatchObject({ moves: 41, par: 33 });
});

test('help keeps the streak but sets no result, and a solution that was shown does neither', () => {
  expect(advanced(fresh, { helped: true, wonIn: 24 })).toMatchObject({ solved: true, moves: null });
  expect(advanced({ ...fresh, shown: true }, { helped: true, wonIn: 24 })).toMatchObject({
    solved: false,
    moves: null,
  });
  const won = advanced(fresh, { helped: false, wonIn: 30, par: 24 });
  expect([40, 26, undefined].map((wonIn) => advanced(won, { helped: false, wonIn }).moves)).toEqual([30, 26, 30]);
});

test('a day runs from the player’s own midnight to the next', () => {
  const days = [new Date(2026, 11, 25, 0, 0), new Date(2026, 11, 25, 23, 59), new Date(2026, 11, 26, 0, 0)].map(dayOf);
  expect(days).toEqual([20812, 20812, 20813]);
});
