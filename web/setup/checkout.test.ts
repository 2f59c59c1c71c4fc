// The whole project must check out and build on Windows and macOS as it does on Linux.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'quadradomino-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Git as Windows sets it up, on a repository of its own, so that files not yet committed count too. */
function git(...words: string[]): string {
  const settings = [
    '-c',
    'core.autocrlf=true',
    '-c',
    'core.safecrlf=false',
    '--git-dir',
    join(scratch, 'git'),
    '--work-tree',
    root,
  ];
  return execFileSync('git', [...settings, ...words], { cwd: root, encoding: 'utf8' });
}

git('init', '--quiet');
git('add', '--all');
const files = git('ls-files', '-z').split('\0').filter(Boolean);

/** The names that a disk blind to case would confuse: of files, of folders, and of modules as imports write them. */
function lookalikes(paths: string[]): string[][] {
  const folders = paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  const imports = paths.map((path) => path.replace(/\.(m?[jt]s|json)$/, ''));
  const alike = new Map<string, string[]>();
  for (const name of new Set([...paths, ...folders, ...imports])) {
    const key = name.normalize().toLowerCase();
    alike.set(key, [...(alike.get(key) ?? []), name]);
  }
  return [...alike.values()].filter((names) => names.length > 1);
}

function isForbiddenOnWindows(path: string): boolean {
  const forbidden = /[<>:"\\|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/iu;
  // Of Windows' 260 characters, the rest are for the folders above, and the build's copy of the page.
  return path.length > 100 || path.split('/').some((name) => forbidden.test(name));
}

test('no two paths or imports differ only in case', () => {
  expect(lookalikes(['a/Title.svelte', 'a/title.svelte.ts'])).toEqual([['a/Title.svelte', 'a/title.svelte']]);
  expect(lookalikes(['Board/a.ts', 'board/b.ts'])).toEqual([['Board', 'board']]);
  expect(files).toContain('Cargo.toml');
  expect(lookalikes(files)).toEqual([]);
});

test('Windows allows every name', () => {
  const bad = ['src/aux.rs', 'COM1/a', 'a:b', 'why?', 'notes./a', 'a '];
  expect([...bad, 'src/console.rs', '14+king.toml'].filter(isForbiddenOnWindows)).toEqual(bad);
  expect(files.filter(isForbiddenOnWindows)).toEqual([]);
});

test('there are no symbolic links, which Windows checks out as text', () => {
  expect(
    git('ls-files', '--stage')
      .split('\n')
      .filter((line) => line.startsWith('120000')),
  ).toEqual([]);
});

test('a checkout that asks for CRLF gets the same bytes', { timeout: 60_000 }, () => {
  git('checkout-index', '--all', `--prefix=${join(scratch, 'checkout')}/`);
  const changed = files.filter(
    (file) => !readFileSync(join(scratch, 'checkout', file)).equals(readFileSync(join(root, file))),
  );
  expect(changed).toEqual([]);
});
