import { beforeEach, expect, test, vi } from 'vitest';
import type { Items } from '../storage/collection';

/** A browser of its own, with the collections that travel between devices. */
async function device() {
  vi.resetModules();
  const puzzles = await import('./puzzles');
  const collections = puzzles.PROGRESS;
  const items = (): Items => new Map(collections.flatMap((collection) => [...collection.items()]));
  return {
    ...puzzles,
    items,
    take: (other: Items) => collections.forEach((collection) => collection.merge(other, 'other')),
  };
}

beforeEach(() => vi.stubGlobal('localStorage', undefined));

test('puzzles solved on two devices add up, however often they meet', async () => {
  const desk = await device();
  const phone = await device();
  for (let count = 0; count < 4; count++) desk.noteTry('win', true);
  const early = desk.items();
  for (let count = 0; count < 3; count++) phone.noteTry('win', true);
  desk.noteTry('win', false);
  for (const items of [desk.items(), early, desk.items()]) phone.take(items);
  desk.take(phone.items());
  expect(phone.strengthAt('win')).toMatchObject({ tried: 8, solved: 7 });
  expect(desk.strengthAt('win')).toEqual(phone.strengthAt('win'));
});

test('a daily puzzle failed on one device is not solved at the first try on another', async () => {
  const desk = await device();
  const phone = await device();
  desk.noteDaily(5, 'mistake');
  desk.noteDaily(6, 'shown');
  phone.noteDaily(5, 'mistake');
  for (const day of [5, 6]) phone.noteDaily(day, 'solved');
  phone.take(desk.items());
  expect([5, 6].map((day) => phone.dailyPuzzleOn(day))).toMatchObject([
    { solved: true, mistakes: 2 },
    { solved: false, shown: true },
  ]);
});

test('an earlier release’s counts are taken once, whether from storage or from files', async () => {
  const desk = await device();
  const earlier = (tried: number): Items =>
    new Map<string, unknown>([
      ['puzzles/win', { kind: 'win', grade: 3, tried, solved: tried }],
      ['daily-puzzles/5', { day: 5, mistakes: 2, solved: true }],
    ]);
  for (const [index, tried] of [4, 4, 2, 6].entries()) {
    desk.take(earlier(tried));
    desk.claimEarlierProgress(`writer${index}`);
  }
  expect([desk.strengthAt('win'), desk.dailyPuzzleOn(5)]).toMatchObject([
    { grade: 3, tried: 6, solved: 6 },
    { mistakes: 2, solved: true },
  ]);
});
