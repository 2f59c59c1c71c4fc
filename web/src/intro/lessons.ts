import type { Cell, Deal, Move, Order, Tile, View } from '../api/wire';

/** A position from a real game, with one thing to do in it. The referee says what is legal. */
export interface Lesson {
  /** Its words are the message `lesson-NAME`. */
  name: string;
  order: Order;
  /** Moves that are played before it begins. */
  opening?: Move[];
  /** How the move is made: by tapping a pair, by turning and laying the held tile on `marked`, or by sliding. */
  handling: 'pair' | 'lay' | 'slide';
  marked?: Cell;
  /** Whether a legal move did what was asked. */
  isMet: (after: View) => boolean;
  /** A move that does, for someone who is stuck. */
  answer: Move;
}

const position = (game: string, board: Deal['board'], ...stocks: Tile[][]): Order => ({
  game,
  deal: { board, stocks },
});

export const LESSONS: readonly Lesson[] = [
  {
    name: 'match',
    order: position('6', { C7: 'R1312n', D7: 'Y2211n', C5: 'Y3322n', D5: 'G2233n', C3: 'G1122n', D3: 'B1212n' }),
    handling: 'pair',
    isMet: () => true,
    answer: 'xC5D5',
  },
  {
    name: 'lay',
    order: position('1', { D4: 'R2123n', E5: 'G1233n' }, ['Y1133', 'B3333']),
    opening: ['draw'],
    handling: 'lay',
    marked: 'E4',
    isMet: () => true,
    answer: '@E4s',
  },
  {
    name: 'slide',
    order: position('14', { C2: 'R2221n', F1: 'R3331n', F3: 'Y2323s' }),
    handling: 'slide',
    marked: 'F5',
    isMet: (after) => 'F5' in after.board,
    answer: 'C2-F5',
  },
  {
    name: 'capture',
    order: position('14', { B3: 'R1312n', E5: 'Y2211s' }),
    handling: 'slide',
    isMet: (after) => Boolean(after.last?.taken?.length),
    answer: 'B3-E6',
  },
  {
    name: 'win',
    order: position('14', { B6: 'R3131n', G7: 'R1321n', E8: 'Y2323s', C2: 'Y1111s' }),
    handling: 'slide',
    marked: 'E9',
    isMet: (after) => after.cause === 'reached-goal',
    answer: 'G7-E9',
  },
];
