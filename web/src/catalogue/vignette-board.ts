import type { Dye, Face } from '../board/face';
import { CELLS, FACINGS, fileOf, rankOf, turned, type Cell, type Facing } from '../board/geometry';
import type { Marks } from '../board/marks';
import type { Vignette } from './vignettes';

interface Drawn {
  cell: Cell;
  tile: string;
  face: Face;
}

const DYES: Partial<Record<string, Dye>> = {
  L: 'light',
  D: 'dark',
  t: 'neutral',
  R: 'R',
  Y: 'Y',
  G: 'G',
  B: 'B',
  n: 'R',
  e: 'Y',
  s: 'G',
  w: 'B',
};
const ARROWS: Partial<Record<string, Facing>> = {
  '^': 'n',
  '>': 'e',
  v: 's',
  '<': 'w',
  n: 'n',
  e: 'e',
  s: 's',
  w: 'w',
};

/** A digit that belongs to the line between two cells, so that tiles which touch always match. */
function digitOn(cell: Cell, side: Facing): number {
  const x = 2 * fileOf(cell) + { n: 0, e: 1, s: 0, w: -1 }[side];
  const y = 2 * rankOf(cell) + { n: 1, e: 0, s: -1, w: 0 }[side];
  return 1 + (((x * x + 5 * x * y + 3 * y) % 7) % 3);
}

function drawn(letter: string, cell: Cell): Drawn {
  const dye = DYES[letter];
  const arrow = ARROWS[letter];
  const facing = arrow ?? 'n';
  const group = dye?.length === 1 ? dye : 'GBRY'.charAt((fileOf(cell) + 2 * rankOf(cell)) % (dye ? 2 : 4));
  const digits = FACINGS.map((_, quarters) => digitOn(cell, turned(facing, quarters))).join('');
  const face: Face = {
    dyes: { [group]: dye },
    undyed: 'side',
    emblems: dye === 'neutral' ? group : '',
    hasArrows: arrow !== undefined,
  };
  return { cell, tile: letter === '#' ? `?${group}` : group + digits + facing, face };
}

function cellsIn(range: string): Cell[] {
  const [from = '', to = from] = range.split('..');
  const isWithin = (cell: Cell, axis: (cell: Cell) => number): boolean =>
    axis(from) <= axis(cell) && axis(cell) <= axis(to);
  return CELLS.filter((cell) => isWithin(cell, fileOf) && isWithin(cell, rankOf));
}

/** A vignette as tiles and marks, with the length of its side in cells. */
export function layOut({ rows, goal, moves, taken, flipped, faults, targets, urged }: Vignette): {
  size: number;
  tiles: Drawn[];
  marks: Marks;
} {
  const lines = rows.split('/');
  const size = lines.length;
  const tiles = lines.flatMap((line, y) =>
    [...line].flatMap((letter, x) => (letter === '.' ? [] : drawn(letter, `${'BCDEF'[x]}${size - y}`))),
  );
  const goals = [{ cells: goal?.split(' ').flatMap(cellsIn) ?? [] }];
  const arrows = moves?.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(3) }));
  return { size, tiles, marks: { goals, arrows, taken, flipped, faults, targets, urged } };
}
