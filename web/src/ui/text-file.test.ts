import { expect, test, vi } from 'vitest';
import { readTextFile } from './text-file';

const job = vi.hoisted(() => vi.fn());
vi.mock('../api', () => ({ backend: { job } }));

const text = '{"names":["Аня"],\n"moves":["в2-с3"]}';
const crlf = text.replace('\n', '\r\n');
const cp1251 = [...crlf].map((letter) => letter.charCodeAt(0)).map((code) => (code > 127 ? code - 0x410 + 0xc0 : code));

/** The Rust tests check that each of these files gets this label. */
function read(bytes: Buffer<ArrayBuffer>, label?: string, limit = 1000) {
  job.mockReset().mockResolvedValue(label);
  return readTextFile(new File([bytes], 'game.json'), limit, 'record-too-long');
}

test.each([Buffer.from(text), Buffer.from(`\ufeff${crlf}`)])('UTF-8 is read without asking', async (bytes) => {
  expect(await read(bytes)).toBe(text);
  expect(job).not.toHaveBeenCalled();
});

test.each([
  ['UTF-16LE', Buffer.from(crlf, 'utf16le')],
  ['UTF-16LE', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(crlf, 'utf16le').swap16()],
  ['UTF-16BE', Buffer.from(`\ufeff${crlf}`, 'utf16le').swap16()],
  ['windows-1251', Buffer.from(cp1251)],
])('%s', async (label, bytes) => expect(await read(bytes, label)).toBe(text));

test.each([
  ['UTF-8', Buffer.concat([Buffer.from(text), Buffer.of(0xff)])],
  ['UTF-16LE', Buffer.from(crlf, 'utf16le').subarray(0, -1)],
])('damaged %s is refused with its line', async (label, bytes) => {
  await expect(read(bytes, label)).rejects.toMatchObject({ why: { reason: 'not-unicode', line: 2 } });
});

test('a file may be twice its limit, as UTF-16 is, and a longer one is told the limit itself', async () => {
  expect(await read(Buffer.from('\ufeff1234', 'utf16le'), 'UTF-16LE', 4)).toBe('1234');
  await expect(read(Buffer.from('\ufeff12345', 'utf16le'), 'UTF-16LE', 4)).rejects.toMatchObject({
    why: { reason: 'record-too-long', limit: 4 },
  });
});

test('an empty file', async () => expect(await read(Buffer.of())).toBe(''));
