import { expect, test } from 'vitest';
import { compare } from './compare';

test('only the words that differ are set apart', () => {
  expect(compare('a run of 5 or more.', 'a run of 3 or more.')).toEqual({
    start: 'a run of',
    old: '5',
    fresh: '3',
    end: 'or more.',
  });
  expect(compare('Pass.', 'Pass. Only when ahead.')).toEqual({
    start: 'Pass.',
    old: '',
    fresh: 'Only when ahead.',
    end: '',
  });
});
