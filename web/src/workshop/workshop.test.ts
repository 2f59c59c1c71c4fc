import { expect, test } from 'vitest';
import { fixed } from './fix';
import { distinctive } from './namesakes';
import { movesIn, namingMoves, putTogether, reshaped, takenApart, written } from './phrase';
import { reviveSavedGames } from './saved-games';

test('the first stored format is read, and a damaged entry does not take the others with it', () => {
  const saved = { id: 'a1', title: 'Моя', text: 'seats = 2', changedAt: 1790000000000 };
  expect(reviveSavedGames([null, saved, { id: 7 }])).toEqual([saved]);
  expect(reviveSavedGames('nonsense')).toEqual([]);
});

test('a likely fix replaces only what is at fault', () => {
  const at = (column: number, length: number, facts: { reason: string; word?: string; meant?: string | null }) => ({
    line: 2,
    column,
    length,
    variant: null,
    ...facts,
  });
  const area = at(8, 14, { reason: 'unknown-area', word: 'center', meant: 'centre' });
  expect(fixed('# center\narea = "center, goal" # center', area)).toBe('# center\narea = "centre, goal" # center');
  expect(fixed('\nx = clean', at(5, 5, { reason: 'unquoted', meant: '"clean"' }))).toBe('\nx = "clean"');
  expect(fixed('\nx = [“a”, «b»]', at(6, 1, { reason: 'curly-quotes' }))).toBe('\nx = ["a", "b"]');
  const long = at(5, 18, { reason: 'unknown-effect', word: 'score 7 if a…', meant: 'score 7 if ahead' });
  expect(fixed('\nx = "score 7 if ahaed"', long)).toBe('\nx = "score 7 if ahead"');
  expect(fixed('\nx = 1', at(1, 1, { reason: 'unknown-key', word: 'x', meant: null }))).toBeUndefined();
});

test('a phrase keeps what it can when its form changes', () => {
  const gone = { form: 'no {tiles} tile {on}', parts: ['', 'on ring'] };
  expect(written(gone)).toBe('no tile on ring');
  expect(written(reshaped(gone, { form: 'some {tiles} tile {on}', parts: ['own', 'on goal'] }, '{condition}'))).toBe(
    'some tile on ring',
  );
  expect(
    written(reshaped(gone, { form: 'not {condition}', parts: [{ form: 'ahead', parts: [] }] }, '{condition}')),
  ).toBe('not no tile on ring');
  expect(
    written(reshaped({ form: 'score {n}', parts: ['100'] }, { form: 'take runs of {n}', parts: ['5'] }, '{effect}')),
  ).toBe('take runs of 5');
});

test('a removed game keeps its text for 30 days and no longer', () => {
  const removed = (days: number) => ({
    id: `${days}`,
    title: 'Моя',
    text: 'seats = 2',
    changedAt: 1,
    removedAt: Date.now() - days * 86_400_000,
  });
  expect(reviveSavedGames([removed(29.9), removed(30.1)]).map(({ text }) => text)).toEqual(['seats = 2', '']);
});

test('an effect gains and loses conditions', () => {
  const word = (form: string) => ({ form, parts: [] });
  const conditional = putTogether('{effect}', { main: word('win'), conditions: [word('ahead'), word('hand empty')] });
  expect(written(conditional)).toBe('win if ahead and hand empty');
  expect(written(putTogether('{effect}', { ...takenApart(conditional), conditions: [] }))).toBe('win');
  const each = { form: 'score {n} for each {count}', parts: ['1', word('matches')] };
  expect(takenApart(each)).toEqual({ main: each, conditions: [] });
});

test('a step names some moves, or any', () => {
  const all = ['King_step', 'jump', 'lay'];
  expect(movesIn('king-step, lay', all)).toEqual(['King_step', 'lay']);
  expect(namingMoves(movesIn('lay or jump', all), all)).toBe('jump or lay');
  expect(namingMoves(movesIn('any move', all), all)).toBe('any move');
});

test('games with one title are told apart by their rarest rules', () => {
  const games = [
    ['two', 'slide', 'no score'],
    ['two', 'slide', 'points'],
    ['two', 'step', 'no score'],
  ];
  expect(distinctive(games)).toEqual([
    ['slide', 'no score'],
    ['points', 'slide'],
    ['step', 'no score'],
  ]);
});
