import { expect, test } from 'vitest';
import { partsOf, readMove } from './moves';
import { isCell } from './notation';
import { SAMPLE_MOVES } from './wire';

test.each(SAMPLE_MOVES)('$move has the parts that the referee finds', (sample) => {
  const { kind, move, source, to = null, facing = null } = partsOf(sample.move);
  expect({ move, from: isCell(source) ? source : null, to: kind === 'pair' ? null : to, facing }).toEqual(sample);
});

test('each form is told from the others', () => {
  const kinds = (['pass', '?C4', '@D5e', 'B2-H9s', 'A4-off', 'xB2', 'xB2C2'] as const).map(
    (move) => partsOf(move).kind,
  );
  expect(kinds).toEqual(['word', 'open', 'lay', 'travel', 'exit', 'take', 'pair']);
  expect([partsOf('@D5e').source, partsOf('R1312@D5e').source, partsOf('xB2C2').to]).toEqual(['held', 'R1312', 'C2']);
});

test('other text is no move', () => {
  const texts = [
    '',
    'B2',
    'b2-c3',
    'B2-',
    '-C3',
    'B2-I3',
    'B2-C3q',
    'B2-C3-D4',
    '@D5',
    'R9999@D5e',
    '?C4n',
    'B2xC3',
    'xB2C',
  ];
  expect(texts.filter(readMove)).toEqual([]);
});
