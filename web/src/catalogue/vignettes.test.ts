import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contacts } from '../board/tiles';
import { loadLanguage, optional } from '../words/words.svelte';
import { layOut } from './vignette-board';
import { VIGNETTES } from './vignettes';

const games = readdirSync(new URL('../../../crates/rules/games', import.meta.url)).map((file) =>
  file.replace('.toml', ''),
);
const vignettes = Object.values(VIGNETTES).flatMap((vignette) => vignette ?? []);

test('every game has a picture and a line that no other has', async () => {
  const names = Object.keys(VIGNETTES);
  expect(names).toEqual(expect.arrayContaining(games));
  expect(new Set(vignettes.map(({ rows }) => rows)).size).toBe(names.length);
  for (const language of ['en', 'ru'] as const) {
    await loadLanguage(language);
    expect(new Set(names.flatMap((name) => optional(`card-line.game-${name}`) ?? [])).size).toBe(names.length);
  }
});

test('no picture shows a clash, or a move from an empty cell', () => {
  for (const vignette of vignettes) {
    const { tiles, marks } = layOut(vignette);
    const board = Object.fromEntries(tiles.map(({ cell, tile }) => [cell, tile]));
    expect(
      tiles.flatMap(({ cell, tile }) => contacts(board, cell, tile).clashes),
      vignette.rows,
    ).toEqual([]);
    expect(
      (marks.arrows ?? []).filter(({ from = '', to }) => !board[from] || board[to]),
      vignette.rows,
    ).toEqual([]);
  }
});
