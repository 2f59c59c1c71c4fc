import { expect, test, vi } from 'vitest';
import { backend, Problem } from '../api';
import { dailyOn } from './dailies';
import { openDaily } from './tables';

test.each([
  ['no-such-table', 1],
  ['not-in-this-browser', 2],
] as const)('a daily deal is dealt again when its table is lost: %s', async (reason, day) => {
  vi.spyOn(backend, 'job').mockResolvedValue(7);
  vi.spyOn(backend, 'join').mockResolvedValue([1]);
  vi.spyOn(backend, 'seatsAt').mockResolvedValue([1]);
  vi.spyOn(backend, 'create').mockResolvedValueOnce('lost').mockResolvedValueOnce('fresh');
  vi.spyOn(backend, 'view').mockRejectedValue(new Problem({ error: 'gone', why: { reason } }));

  expect([await openDaily('8', day, false), await openDaily('8', day, false)]).toEqual(['lost', 'fresh']);
  expect(dailyOn('8', day)?.table).toBe('fresh');
});
