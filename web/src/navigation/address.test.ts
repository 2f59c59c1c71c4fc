import { expect, test } from 'vitest';
import { href, parseAddress } from './address';

test('a link reads back as it was made', () => {
  const link = href('new', '16+figure-6', { seed: 7, name: 'Аня & ?', none: null });
  expect(link).toMatch(/^#\/new\/16\+figure-6\?seed=7&name=/);
  const { screen, subject, query } = parseAddress(link);
  expect([screen, subject, Object.fromEntries(query)]).toEqual(['new', '16+figure-6', { seed: '7', name: 'Аня & ?' }]);
});

test('an empty or mangled address still parses', () => {
  expect(parseAddress('').screen).toBe('');
  expect(parseAddress('#/play/%E0%').subject).toBe('%E0%');
});
