// Files are read here because their text is shown, edited and stored before the referee sees it. The command line must
// read the same file alike, so this follows `decode_ruleset` in `crates/rules/src/encoding.rs`.
import { Problem } from '../api/problem';

/** What a decoder puts in place of bytes that it cannot read. */
const UNREADABLE = '\ufffd';

/** Reads a file whose text may have `limit` bytes. One that is surely longer is refused unread, for `reason`. */
export async function readTextFile(file: File, limit: number, reason: string): Promise<string> {
  // UTF-16 takes two bytes for what the limit counts as one, and two for its mark.
  if (file.size > 2 * limit + 2) throw new Problem({ error: 'the file is too long', why: { reason, limit } });
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Reads a file as editors save it: UTF-8 or UTF-16 with or without a byte-order mark, or a Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  const unicode = unicodeOf(bytes);
  try {
    new TextDecoder(unicode, { fatal: true }).decode(bytes);
    return unicode;
  } catch {
    const parts = new TextDecoder(unicode, { ignoreBOM: true }).decode(bytes).split(UNREADABLE);
    const [start = ''] = parts;
    // Some UTF-8 or a zero byte means a damaged Unicode file, and not a code page.
    const hasUnicode = start.startsWith('\ufeff') || parts.some((part) => (part.match(/\P{ASCII}/gu)?.length ?? 0) > 2);
    if (hasUnicode || bytes.includes(0)) {
      throw new Problem({ error: 'the file is damaged', why: { reason: 'not-unicode', line: start.split('\n').length } });
    }
    // Russian words are runs of high bytes, where Western ones have an accent here and there.
    return /[À-ÿ]{3}/.test(new TextDecoder('windows-1252').decode(bytes)) ? 'windows-1251' : 'windows-1252';
  }
}

/** Records and rulesets begin with an ASCII character, so a zero among the first two bytes means UTF-16. */
function unicodeOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}
