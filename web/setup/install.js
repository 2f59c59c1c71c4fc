// @ts-check
// Installs the page's packages, unless they are already there for this lock file and this Node.js.
// With --build-only it leaves out the tools for checks and tests.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isInRange } from './node-version.js';

const web = new URL('..', import.meta.url);
const range = JSON.parse(readFileSync(new URL('package.json', web), 'utf8')).engines.node;
const version = process.versions.node;

// npm would leave out the bundler's native code without a word, and the build would fail later.
if (!isInRange(version, range)) {
  const wanted = range
    .replace(/\^(\d+)(\.\d+)/g, '$1$2 or a later $1')
    .replace(/>=(\S+)/, '$1 or anything later')
    .replace(/ \|\|/g, ', or');
  console.error(`Building the page needs Node.js ${wanted}. This machine has ${version}.`);
  console.error('Install the current one from https://nodejs.org, open a new terminal and run this command again.');
  process.exit(1);
}

const marker = new URL('node_modules/.installed-for', web);
const lock = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', web)))
  .digest('hex');
const build = `${lock} ${version} ${process.platform} ${process.arch}`;
const everything = `${build} with tools`;
const isBuildOnly = process.argv.includes('--build-only');
const wanted = isBuildOnly ? build : everything;

if (!existsSync(marker) || ![wanted, everything].includes(readFileSync(marker, 'utf8'))) {
  const flags = `${isBuildOnly ? '--omit=dev' : '--include=dev'} --include=optional --no-audit --no-fund --loglevel=error`;
  try {
    execSync(`npm ci ${flags}`, { cwd: web, stdio: 'inherit' });
  } catch {
    // npm, or the shell that could not find it, has said why.
    process.exit(1);
  }
  writeFileSync(marker, wanted);
}
