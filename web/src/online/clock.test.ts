import { expect, test } from 'vitest';
import { loadLanguage } from '../words/words.svelte';
import { clockFace } from './clock';

test('a clock rounds up, and never runs below zero', async () => {
  await loadLanguage('en');
  const times = [-5, 0, 1, 59_001, 3_599_000, 3_900_000, 255_600_000];
  expect(times.map(clockFace)).toEqual(['0:00', '0:00', '0:01', '1:00', '59:59', '1:05:00', '2 d 23 h']);
});
