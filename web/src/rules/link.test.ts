import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { LONGEST_FILE, pack, unpack } from './link';

describe.each(['with', 'without'])('%s compression streams', (browser) => {
  beforeAll(() => {
    if (browser === 'without')
      vi.stubGlobal('CompressionStream', undefined).stubGlobal('DecompressionStream', undefined);
  });
  afterAll(() => void vi.unstubAllGlobals());

  test('a link carries any text, and one made by the first release still opens', async () => {
    const text = 'title = "Моя игра 🎲"\nseats = 2\n';
    expect(await pack(text)).toMatch(/^1\.[\w-]+$/);
    expect(await unpack(await pack(text))).toBe(text);
    expect(await unpack('1.eJwrTk0sKVawVTDiAgATXQLa')).toBe('seats = 2\n');
  });

  test('a link that was cut short or that unpacks to too much is refused', async () => {
    const whole = await pack('seats = 2\n'.repeat(50));
    for (const packed of [whole.slice(0, -6), `${whole.slice(0, -4)}AAAA`, '2.abc', '1.!', '']) {
      await expect(unpack(packed)).rejects.toMatchObject({ why: { reason: 'damaged-link' } });
    }
    await expect(unpack(await pack('#'.repeat(20 * LONGEST_FILE)))).rejects.toMatchObject({
      why: { reason: 'file-too-long' },
    });
  });
});
