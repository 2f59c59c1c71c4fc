import type { Cell } from '../api/wire';

/**
 * A corner of a board that shows what a game is about. Its bottom left cell is B1.
 *
 * `rows` go from the top, a letter to a cell: `.` is free, `#` a back and `o` a common tile, which `^ > v <` give an
 * arrow. `L D` are the light and dark sides, `R Y G B` four sides, `n e s w` those that own by arrows, and `t` is nobody's.
 */
export interface Vignette {
  rows: string;
  /** Cells and ranges such as `B4..E4`. */
  goal?: string;
  moves?: string;
  taken?: Cell[];
  flipped?: Cell[];
  faults?: Cell[];
  targets?: Cell[];
  urged?: Cell[];
  numerals?: true;
}

export const VIGNETTES: Partial<Record<string, Vignette>> = {
  1: { rows: 'oo../ooo./.o../...o', moves: 'E1-D2' },
  2: { rows: '###/#o#/###', flipped: ['D1'] },
  3: { rows: '##^/#^#/^##', goal: 'B1 C2 D3' },
  4: { rows: 'o#o/o.o/#oo', targets: ['C2'] },
  5: { rows: '>>>/>>>/>^>', urged: ['C1'] },
  6: { rows: 'o..o/.oo./..../o.oo', taken: ['C3', 'D3'] },
  7: { rows: '....#/..o#./..#../.#o../#....' },
  8: { rows: 'oo../o.../..oo/oooo', goal: 'B3..E4', moves: 'E2-C3' },
  9: { rows: 'DDDD/DD.D/LLLL/LLLL', moves: 'B1-D3', taken: ['D4'] },
  10: { rows: 'RYRY/YGBR/RB.Y/YRYR' },
  11: { rows: '..o./..../ooo./.ooo', goal: 'B1..E2', faults: ['D4'] },
  12: { rows: 'DD../D.LL/DDL./..L.', goal: 'B3..E4' },
  13: { rows: 'D.../D.L./..L./LLL.', goal: 'B4..E4', moves: 'B1-D4' },
  14: { rows: '..../D..D/L.../.LL.', goal: 'D4', targets: ['D4'], moves: 'B2-D4' },
  15: { rows: '..../DD.D/..../LLLL', goal: 'B4..E4', moves: 'D1-D4' },
  16: { rows: 'BB.G./B...G/..R../R...Y/RR.YY', goal: 'F5', moves: 'D3-F5' },
  17: { rows: 'DD../..LL/..../.L..', goal: 'B3..E4', moves: 'C1-C3' },
  18: { rows: 'D.D/.L./...', goal: 'B3..D3', targets: ['C3', 'B2', 'D2', 'B1', 'C1', 'D1'] },
  19: { rows: 'D../.D./L.L', goal: 'B3..D3', moves: 'B1-D3' },
  20: { rows: '..../.LD./.DL./....', goal: 'B1..E1 B4..E4 B2..B3 E2..E3', moves: 'C3-B4 D2-E1' },
  21: { rows: 'oooo/o..o/oo../oooo', moves: 'C2-E2' },
  22: { rows: '.s./e.w/.n.' },
  23: { rows: '..s./e.../...w/.n..', goal: 'C2..D3' },
  24: { rows: 'D.../.tt./.t../...L', moves: 'E1-D2', taken: ['C2'] },
  'block-dominoes': { rows: 'oooo/o.../o.../....', targets: ['E3', 'B1'] },
  'block-dominoes-partners': { rows: '..#../.ooo./#o..#/.o.../..#..' },
  'draw-dominoes': { rows: 'ooo./..../..../##..', moves: 'C1-E4' },
  'all-fives': { rows: '.o./ooo/.o.', numerals: true },
  connection: { rows: 'D.L./.LLD/DL../.LD.', goal: 'B1..E1 B4..E4' },
  gravity: { rows: '...L/..../.DL./DLDD', moves: 'E4-E2' },
  refill: { rows: '.oo./.o../..../.ooo', moves: 'D1-D3' },
  together: { rows: '..../o.o./.o.o/....', goal: 'C2..D3', moves: 'B3-C3 E2-D2' },
  'free-pairs': { rows: 'oo.o/oooo/.ooo/o.oo', urged: ['E4', 'B1'] },
};
