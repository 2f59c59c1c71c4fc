import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { isInRange } from './node-version.js';

const read = (name: string) => JSON.parse(readFileSync(join(import.meta.dirname, '..', name), 'utf8'));
const { engines } = read('package.json');

test('the versions of Node.js that we accept are those for which npm installs the native code', () => {
  const packages = Object.values<{ os?: string[]; engines?: { node?: string } }>(read('package-lock.json').packages);
  const needs = packages.flatMap(({ os, engines }) => (os && engines?.node) ?? []);
  expect(needs).not.toEqual([]);
  const versions = Array.from({ length: 20 * 30 }, (_, index) => `${16 + Math.floor(index / 30)}.${index % 30}.0`);
  const accepted = versions.filter((version) => isInRange(version, engines.node));
  expect(accepted).toEqual(versions.filter((version) => needs.every((need) => satisfies(version, need))));
});

/** A project with no packages. Installing tells whether npm ran, as a Node.js that gives its version as `version`. */
function project() {
  const folder = mkdtempSync(join(tmpdir(), 'quadradomino-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name: string, value: object) => writeFileSync(join(folder, name), JSON.stringify(value));
  cpSync(import.meta.dirname, join(folder, 'setup'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  write('package.json', { type: 'module', engines });
  write('package-lock.json', { lockfileVersion: 3, packages: {} });
  const install = (version: string, ...flags: string[]) => {
    // `npm ci` begins by emptying the folder.
    const leftover = join(folder, 'node_modules/leftover');
    mkdirSync(leftover, { recursive: true });
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
    const { status, stderr } = spawnSync(process.execPath, [
      '--import',
      pretend,
      join(folder, 'setup/install.js'),
      ...flags,
    ]);
    return status === 0 ? (existsSync(leftover) ? 'kept' : 'installed') : String(stderr);
  };
  return { install, write };
}

test.each(['18.20.4', '21.7.3', '22.11.0'])('Node.js %s is refused, and told what is needed', (version) => {
  const needed = 'needs Node.js 20.19 or a later 20, or 22.12 or anything later.';
  expect(project().install(version)).toContain(`${needed} This machine has ${version}.`);
});

test(
  'packages are installed again for another Node.js or lock file, and when the tools are missing',
  { timeout: 120_000 },
  () => {
    const { install, write } = project();
    expect([install('20.19.0', '--build-only'), install('20.19.0', '--build-only')]).toEqual(['installed', 'kept']);
    expect([install('20.19.0'), install('20.19.0'), install('20.19.0', '--build-only')]).toEqual([
      'installed',
      'kept',
      'kept',
    ]);
    expect(install('22.12.0')).toBe('installed');
    write('package-lock.json', { name: 'changed', lockfileVersion: 3, packages: {} });
    expect(install('22.12.0')).toBe('installed');
  },
);
