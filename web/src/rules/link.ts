import { Problem } from '../api/problem';

/** The subject of a workshop address whose query says where the rules come from. */
export const UNSAVED = 'new';

/** The longest ruleset file, in bytes. */
export const LONGEST_FILE = 64 * 1024;
/** Links outlive releases, so each says how it was packed. */
const VERSION = '1.';

export function tooLong(limit = LONGEST_FILE, reason = 'file-too-long'): Problem {
  return new Problem({ error: 'the file is too long', why: { reason, limit } });
}

/** A file's text, short enough and plain enough for an address. */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(packed: string, limit = LONGEST_FILE, reason = 'file-too-long'): Promise<string> {
  const chunks: BlobPart[] = [];
  let size = 0;
  try {
    if (!packed.startsWith(VERSION)) throw new RangeError('an unknown version');
    const base64 = packed.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    // A short link can unpack to any size, so it is read only as far as the limit.
    while (size <= limit) {
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).text();
      chunks.push(value);
      size += value.length;
    }
    await reader.cancel();
  } catch {
    throw new Problem({ error: 'the link is damaged', why: { reason: 'damaged-link' } });
  }
  throw tooLong(limit, reason);
}
