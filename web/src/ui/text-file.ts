/** Reads a file as editors save it: UTF-8 or UTF-16 with or without a byte-order mark, or a Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Records and rulesets begin with an ASCII character, so a zero among the first two bytes means UTF-16.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    // An accented letter stands among plain Latin ones, and a Cyrillic letter seldom does.
    const text = new TextDecoder('windows-1252').decode(bytes);
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    return 2 * count(/(?<=[a-z])[À-ÿ]|[À-ÿ](?=[a-z])/gi) > count(/[À-ÿ]/g) ? 'windows-1252' : 'windows-1251';
  }
}
