import { assert, beforeEach, expect, test, vi } from 'vitest';
import { reviveSummaries } from '../history/summary';
import fixture from './stored-format-1.json';

let storage: Map<string, string>;
const kept = fixture['quadradomino.games'].data;

beforeEach(() => {
  storage = new Map(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal('localStorage', { getItem: (key) => storage.get(key) ?? null, setItem: (key, text) => void storage.set(key, text) } satisfies Partial<Storage>);
  vi.doMock('../navigation/router.svelte', () => ({}));
  vi.resetModules();
});

test('everything that format 1 stored is still read', async () => {
  const { ownName, localNames } = await import('../start/people');
  const read = {
    settings: (await import('../storage/settings')).settings.value,
    tickets: { t1: (await import('../api/tickets')).ticketsFor('t1') },
    name: ownName.value,
    names: localNames.value,
    'house-rules': (await import('../rules/house')).rulesToPlay.value,
    arrangements: (await import('../arrange/drafts')).drafts.value,
    games: (await import('../history/games')).games.value,
  };
  expect(Object.fromEntries(Object.entries(read).map(([name, data]) => [`quadradomino.${name}`, { format: 1, data }]))).toMatchObject(fixture);
}, 60_000);

test('statistics count one person’s own finished games', async () => {
  const { statistics } = await import('../history/statistics');
  const figures = statistics((await import('../history/games')).games.value);
  expect(figures).toMatchObject({ played: 5, won: 3, drawn: 1, streak: 1, bestStreak: 2, bestLevel: 2 });
  expect(figures.byGame.map(({ game, played, won }) => [game, played, won])).toEqual([['14', 3, 2], ['8', 1, 1], ['', 1, 0]]);
});

test('a damaged entry does not take the others with it', async () => {
  storage.set('quadradomino.games', JSON.stringify({ format: 1, data: [null, { id: 7 }, { id: 'x', at: 1e99 }, kept[0], kept[0]] }));
  expect((await import('../history/games')).games.value).toEqual([kept[0]]);
});

test('what a later release stored is left as it is', async () => {
  const later = JSON.stringify({ format: 2, data: {} });
  storage.set('quadradomino.games', later);
  const { games, rememberGame } = await import('../history/games');
  reviveSummaries(kept).slice(0, 1).forEach(rememberGame);
  expect([games.value.length, storage.get('quadradomino.games')]).toEqual([1, later]);
});

test('a game that was only glanced at gives way, and a finished one keeps its date', async () => {
  const { games, listedGames, rememberGame } = await import('../history/games');
  const [waiting, , , won] = games.value;
  assert(waiting && won);
  for (const id of ['a', 'b']) rememberGame({ ...waiting, id, begun: false });
  rememberGame({ ...won, at: 1799000000000 });
  expect(listedGames().map(({ id }) => id)).toEqual(['b', ...kept.map(({ id }) => id)]);
  expect(games.value).toContainEqual(won);
});

test('two copies of one game are listed once', async () => {
  storage.set('quadradomino.games', JSON.stringify({ format: 1, data: ['a', 'b'].map((id, at) => ({ ...kept[1], id, at, origin: 't2' })) }));
  expect((await import('../history/games')).listedGames().map(({ id }) => id)).toEqual(['b']);
});
