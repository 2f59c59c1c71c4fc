import { expect, test } from 'vitest';
import { decodeText } from './text-file';

const text = '{"names":["Аня"],\n"moves":["в2-с3"]}';
const crlf = text.replace('\n', '\r\n');
const cp1251 = [...crlf].map((letter) => letter.charCodeAt(0)).map((code) => (code > 127 ? code - 0x410 + 0xc0 : code));

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${crlf}`)],
  ['UTF-16LE', Buffer.from(crlf, 'utf16le')],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(crlf, 'utf16le').swap16()],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${crlf}`, 'utf16le').swap16()],
  ['Windows-1251', Buffer.from(cp1251)],
])('%s', (_, bytes) => expect(decodeText(bytes)).toBe(text));

test('Windows-1252', () => {
  expect(decodeText(Buffer.from('["José","Zoë"]', 'latin1'))).toBe('["José","Zoë"]');
});

test('an empty file', () => expect(decodeText(new Uint8Array())).toBe(''));
