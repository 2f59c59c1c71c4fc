import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const source = join(import.meta.dirname, '..');

test('no underline is given a style in the shorthand, which WebKit drops whole', () => {
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(css|svelte)$/.test(path),
  );
  const declarations = files.flatMap(
    (path) => readFileSync(join(source, path), 'utf8').match(/text-decoration: [^;]+/g) ?? [],
  );
  expect(declarations).toContain('text-decoration: none');
  expect(declarations.filter((declaration) => declaration.split(' ').length > 2)).toEqual([]);
});
