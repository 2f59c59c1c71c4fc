import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** The page's folders. Each imports only from its own layer and those before it. */
const LAYERS = [
  ['words'],
  ['storage'],
  // `offline` implements the interface in `api`, which picks it as the backend of the static site.
  ['api', 'offline'],
  ...['navigation', 'ui', 'board', 'rules', 'stage', 'coach', 'patience', 'start', 'online', 'history'].map(
    (folder) => [folder],
  ),
  ...['catalogue', 'intro', 'arrange', 'print', 'lab', 'workshop', 'player', 'play', 'study', 'app'].map((folder) => [
    folder,
  ]),
];

const source = join(import.meta.dirname, '..');
const folders = readdirSync(source, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
const layerOf = (folder: string) => LAYERS.findIndex((layer) => layer.includes(folder));

test('imports between folders point one way', () => {
  expect(LAYERS.flat().sort()).toEqual(folders.toSorted());
  const backward = folders.flatMap((folder) =>
    readdirSync(join(source, folder)).flatMap((file) => {
      const imports = [
        ...readFileSync(join(source, folder, file), 'utf8').matchAll(/(?:from |import |import\()'\.\.\/([\w-]+)/g),
      ];
      return imports.flatMap(([, other = '']) =>
        layerOf(other) > layerOf(folder) ? `${folder}/${file} imports ${other}` : [],
      );
    }),
  );
  expect(backward).toEqual([]);
});
