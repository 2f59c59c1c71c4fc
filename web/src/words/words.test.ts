import { readdirSync, readFileSync } from 'node:fs';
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

const folder = join(import.meta.dirname, '..');
const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test)\.(ts|svelte)$/.test(path))
  .map((path) => readFileSync(join(folder, path), 'utf8'))
  .join('\n');

test('both languages have the same messages', () => {
  expect(keysOf(ru).sort()).toEqual(keysOf(en).sort());
});

test('every message that the source names exists', () => {
  const named = [...source.matchAll(/\bt\((?:[^'`()]*\? )?'([\w.-]+)'(?: : '([\w.-]+)')?/g)].flatMap((found) =>
    found.slice(1),
  );
  const known = new Set(keysOf(en));
  expect(named.length).toBeGreaterThan(150);
  expect(named.filter((key) => key && !known.has(key))).toEqual([]);
});

test('Russian counts agree with their nouns', async () => {
  await loadLanguage('ru');
  const found = [1, 2, 5, 11, 21, 24].map((count) => t('time-days', { count }));
  expect(found).toEqual(['1 день', '2 дня', '5 дней', '11 дней', '21 день', '24 дня']);
});

test('the language follows the browser', () => {
  expect([['uk', 'ru-RU', 'en'], ['en-US', 'ru'], ['de'], []].map(preferredLanguage)).toEqual(['ru', 'en', 'en', 'en']);
});
