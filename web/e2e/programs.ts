import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where the first of these programs that the system has is. */
export function installed(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return programs
    .flatMap((program) => folders.map((folder) => join(folder, program + suffix)))
    .find((path) => existsSync(path));
}
