import { expect, test } from 'vitest';
import { decodeText, readTextFile } from './text-file';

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
  expect(decodeText(Buffer.from('# Café, 4×6', 'latin1'))).toBe('# Café, 4×6');
});

test.each([
  ['UTF-8', Buffer.concat([Buffer.from(text), Buffer.of(0xff)])],
  ['UTF-8 with a mark', Buffer.concat([Buffer.from('\ufeff{\n'), Buffer.of(0xff)])],
  ['UTF-16 that is cut short', Buffer.from(crlf, 'utf16le').subarray(0, -1)],
])('damaged %s is refused with its line, and not taken for a code page', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(expect.objectContaining({ why: { reason: 'not-unicode', line: 2 } }));
});

test('a file may be twice its limit, as UTF-16 is, and a longer one is told the limit itself', async () => {
  const read = (text: string) => readTextFile(new File([Buffer.from(`\ufeff${text}`, 'utf16le')], 'game.json'), 4, 'record-too-long');
  expect(await read('1234')).toBe('1234');
  await expect(read('12345')).rejects.toMatchObject({ why: { reason: 'record-too-long', limit: 4 } });
});

test('an empty file', () => expect(decodeText(new Uint8Array())).toBe(''));
