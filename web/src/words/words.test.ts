import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Message, parse } from '@fluent/syntax';
import { expect, test } from 'vitest';
import en from './en';
import ru from './ru';
import { loadLanguage, preferredLanguage, t } from './words.svelte';

function keysOf(files: Record<string, string>): string[] {
  const messages = Object.values(files).flatMap((text) =>
    parse(text, {}).body.filter((entry) => entry instanceof Message),
  );
  return messages.flatMap(({ id, value, attributes }) => [
    ...(value ? [id.name] : []),
    ...attributes.map((attribute) => `${id.name}.${attribute.id.name}`),
  ]);
}

test('both languages have the same messages', () => {
  expect(keysOf(ru).sort()).toEqual(keysOf(en).sort());
});

test('the type of keys lists the messages that the page loads', () => {
  const generated = readFileSync(join(import.meta.dirname, '../../generated/message-keys.ts'), 'utf8');
  expect([...generated.matchAll(/'(.+)'/g)].map(([, key]) => key).sort()).toEqual(keysOf(en).sort());
});

test('Russian counts agree with their nouns', async () => {
  await loadLanguage('ru');
  const found = [1, 2, 5, 11, 21, 24].map((count) => t('time-days', { count }));
  expect(found).toEqual(['1 день', '2 дня', '5 дней', '11 дней', '21 день', '24 дня']);
});

test('the language follows the browser', () => {
  expect([['uk', 'ru-RU', 'en'], ['en-US', 'ru'], ['de'], []].map(preferredLanguage)).toEqual(['ru', 'en', 'en', 'en']);
});
