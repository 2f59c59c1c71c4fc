import { expect, test } from 'vitest';
import { shortcutOf } from './keys';

test.each([
  ['к', 'KeyR', 'r'],
  ['R', 'KeyR', 'r'],
  ['б', 'Comma', ','],
  ['.', 'Slash', '/'],
  ['?', 'Digit7', '/'],
  ['p', 'KeyR', 'p'],
  ['&', 'Digit1', '1'],
  ['Escape', 'Escape', 'Escape'],
])('%s on the key %s is %s', (key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
