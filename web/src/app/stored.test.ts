import { beforeEach, expect, test, vi } from 'vitest';
import { reviveEntries } from '../api/games';
import fixture from './stored-format-1.json';

let storage: Map<string, string>;
const kept = fixture['quadradomino.games'].data;

beforeEach(() => {
  storage = new Map(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => void storage.set(key, text),
    removeItem: (key) => void storage.delete(key),
  } satisfies Partial<Storage>);
  vi.doMock('../navigation/router.svelte', () => ({}));
  vi.resetModules();
});

test('everything that format 1 stored is still read', async () => {
  const { ownName, localNames } = await import('../start/people');
  const read = {
    settings: (await import('../storage/settings')).settings.value,
    name: ownName.value,
    names: localNames.value,
    'house-rules': (await import('../rules/house')).rulesToPlay.value,
    arrangements: (await import('../arrange/drafts')).drafts.value,
  };
  for (const [name, data] of Object.entries(read))
    expect({ format: 1, data }).toMatchObject(fixture[`quadradomino.${name}` as keyof typeof fixture]);
}, 60_000);

test('the old list and tokens are handed to the server once, and stay until it has them', async () => {
  const sent: Record<string, unknown[]> = {};
  let isDown = true;
  vi.stubGlobal('fetch', async (path: string, { body }: { body?: string }) => {
    if (isDown) throw new Error('no connection');
    if (body) (sent[path] ??= []).push(JSON.parse(body));
    return new Response('null');
  });
  storage.set('quadradomino.ledger', JSON.stringify({ format: 1, data: { player: 'anna' } }));
  const { upgradeGames } = await import('../player/upgrade');
  await expect(upgradeGames()).rejects.toThrow();
  isDown = false;
  await upgradeGames();
  await upgradeGames();
  expect(sent).toMatchObject({
    'api/player/games': [{ entries: kept }],
    'api/player/tokens': [[{ table: 't1', token: 'secret' }]],
  });
  expect(storage.has('quadradomino.games')).toBe(false);
}, 60_000);

test('a damaged entry does not take the others with it', () => {
  expect(reviveEntries([null, { id: 7 }, { id: 'x', at: 1e99 }, kept[0], kept[0]])).toMatchObject([kept[0]]);
});

test('what a later release stored is left as it is, and the player is told that the change is not kept', async () => {
  const later = JSON.stringify({ format: 2, data: {} });
  storage.set('quadradomino.name', later);
  const { ownName } = await import('../start/people');
  const { storageFailures } = await import('../storage/stored.svelte');
  ownName.update(() => 'Anna');
  expect([ownName.value, storage.get('quadradomino.name'), storageFailures.any]).toEqual(['Anna', later, true]);
});

test('a value that found no room is stored by the next change that does', async () => {
  const { ownName } = await import('../start/people');
  const { storageFailures } = await import('../storage/stored.svelte');
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  ownName.update(() => 'Anna');
  expect(storageFailures.any).toBe(true);
  ownName.update((name) => `${name}!`);
  expect([storageFailures.any, storage.get('quadradomino.name')]).toEqual([false, '{"format":1,"data":"Anna!"}']);
});
