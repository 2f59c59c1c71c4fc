import { Problem, type ErrorReason } from '../api/problem';

/** The subject of a workshop address whose query says where the rules come from. */
export const UNSAVED = 'new';

/** The longest ruleset file, in bytes. */
export const LONGEST_FILE = 64 * 1024;
/** Links outlive releases, so each says how it was packed. */
const VERSION = '1.';

export function tooLong(limit = LONGEST_FILE, reason: ErrorReason = 'file-too-long'): Problem {
  return new Problem({ error: 'the file is too long', why: { reason, limit } });
}

/* eslint-disable compat/compat -- `zlib.ts` stands in where they are missing. */
async function deflate(text: string): Promise<Uint8Array> {
  if (!globalThis.CompressionStream) return (await import('./zlib')).deflate(text);
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A short link can unpack to any size, so it is read only as far as the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>, limit: number): Promise<string | undefined> {
  if (!globalThis.DecompressionStream) return (await import('./zlib')).inflate(bytes, limit);
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  while (size <= limit) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}
/* eslint-enable compat/compat */

/** A file's text, short enough and plain enough for an address. */
export async function pack(text: string): Promise<string> {
  const base64 = btoa(Array.from(await deflate(text), (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(
  packed: string,
  limit = LONGEST_FILE,
  reason: ErrorReason = 'file-too-long',
): Promise<string> {
  try {
    if (!packed.startsWith(VERSION)) throw new RangeError('an unknown version');
    const base64 = packed.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/');
    const text = await inflate(
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
      limit,
    );
    if (text !== undefined) return text;
  } catch {
    throw new Problem({ error: 'the link is damaged', why: { reason: 'damaged-link' } });
  }
  throw tooLong(limit, reason);
}
