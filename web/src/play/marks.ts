import { Problem } from '../api';
import { cellsOf, partsOf, readMove } from '../api/moves';
import { CELLS, FACINGS, isBack, isCell, occupied, pointing } from '../api/notation';
import type { Cell, Move, Outline, Refusal, Scene } from '../api/wire';
import { neighbour } from '../board/geometry';
import { sidesOf, type Ghost, type Marks, type Side } from '../board/marks';
import { contacts } from '../board/tiles';
import { tileAt, type Choices } from '../stage/choices';
import type { Picker } from '../stage/picker.svelte';
import type { Stage } from '../stage/stage.svelte';

/** A rival's goal is outlined only if it is no larger than an edge of the board. */
const SMALL_GOAL = 10;

/** What is marked on the board whoever is to move: the area and the goals. */
export function standingMarks({ outline, viewer }: Stage): Marks {
  const { area, goal = [] } = outline.sides[viewer - 1] ?? {};
  // With more sides, everyone's goals together would only clutter the board.
  const rival = outline.sides.length === 2 ? 3 - viewer : 0;
  const theirs = outline.sides[rival - 1]?.goal.filter((cell) => !goal.includes(cell)) ?? [];
  return { area, goals: [{ cells: theirs.length > SMALL_GOAL ? [] : theirs, faint: true }, { cells: goal }] };
}

/** The cells of the latest move that had any, looking past a draw so that it does not wipe out the move before. */
export function lastMarks({ scene, view, recent }: Stage): Marks {
  const isDraw = scene.last?.move === 'draw';
  const move = view.moves[scene.ply - (isDraw ? 2 : 1)];
  const { last } = (isDraw && recent.find(({ ply }) => ply === scene.ply - 1)) || scene;
  return { last: move ? cellsOf(move) : [], emptied: last?.taken };
}

/** What can be picked, and where the picked tile may go. */
export function choiceMarks({ choices, source }: Picker): Marks {
  const { movable, view } = choices;
  const moves = choices.from(source).filter(({ to }) => to !== source);
  const reaching = (effect: 'taken' | 'turned'): Cell[] =>
    moves.flatMap(({ move, to }) => (to && view.previews[move]?.[effect] ? [to] : []));
  return {
    movable,
    selected: isCell(source) ? source : undefined,
    targets: [...new Set(moves.flatMap(({ to }) => to ?? []))],
    strikes: reaching('taken'),
    flips: reaching('turned'),
  };
}

/** Whether the player has picked up a tile, tried one in vain or asked for a hint. Otherwise the board is at rest. */
export function isSeeking({ picker, trouble, suggestion }: Stage): boolean {
  return (
    picker !== undefined && (picker.source !== undefined || trouble?.move !== undefined || suggestion !== undefined)
  );
}

/** The tiles that have a move, for a player who has not found one, unless they all have. */
export function mobileMarks({ choices, source }: Picker): Marks {
  const { movable, own, view } = choices;
  const isStuck = choices.from(source).length === 0;
  const isFaceDown = (cell: Cell): boolean => isBack(view.board[cell]);
  const canOpenAny = CELLS.filter(isFaceDown).every((cell) => movable.includes(cell));
  const isFiltering = movable.length < (own.length || Object.keys(view.board).length);
  return { mobile: isStuck && isFiltering ? movable.filter((cell) => !(canOpenAny && isFaceDown(cell))) : [] };
}

/** Help for the eye: matches that can be taken, clashes to mend, and danger to the tile in hand or, with a hint, to any. */
export function aidMarks({ choices, source }: Picker, { mends_clashes }: Outline, isHinted: boolean): Marks {
  const { board, threatened } = choices.view;
  // Each contact is named once, from its south or west tile.
  const meeting = (kind: 'matches' | 'clashes'): Side[] =>
    occupied(board)
      .flatMap(([cell, tile]) => sidesOf(cell, contacts(board, cell, tile)[kind]))
      .filter(({ side }) => side === 'n' || side === 'e');
  const isTaken = (cell: Cell, other: Cell | undefined): boolean =>
    choices
      .from(cell)
      .some(({ kind, to, move }) =>
        kind === 'pair' ? to === other : kind === 'take' && choices.aftermath(move).taken?.some((at) => at === other),
      );
  // A tile that has partners has them ringed, and the other pairs would only distract.
  const hasPartner = choices.from(source).some(({ kind }) => kind === 'pair');
  return {
    flaws: mends_clashes ? meeting('clashes') : [],
    pairs: hasPartner ? [] : meeting('matches').filter(({ cell, side }) => isTaken(cell, neighbour(cell, side))),
    threatened: threatened.filter((cell) => isHinted || cell === source),
  };
}

/** A legal move before it is made: its tile in place, the sides that match, and what it would take or turn over. */
export function previewMarks(choices: Choices, move: Move, state: Ghost['state']): Marks {
  const { taken, turned } = choices.aftermath(move);
  const ghost = ghostOf(choices.view, move, state);
  const touching = ghost && contacts(choices.without(partsOf(move).source), ghost.cell, ghost.tile);
  return { ghost, taken, flipped: turned, matches: ghost && sidesOf(ghost.cell, touching?.matches) };
}

/** Why a move was refused, drawn on the board. */
export function refusalMarks(scene: Scene, { error, move }: NonNullable<Stage['trouble']>): Marks {
  if (!(error instanceof Problem)) return {};
  const why = error.why as Refusal;
  const tried = readMove(move ?? '');
  const ghost = tried && ghostOf(scene, tried.move, 'refused');
  switch (why.reason) {
    case 'clash':
      return { ghost: { cell: why.cell, tile: why.piece, state: 'refused' }, clashes: sidesOf(why.cell, why.sides) };
    case 'rim':
      return { ghost, clashes: sidesOf(why.cell, [why.side]) };
    case 'pair-clashes':
      return {
        clashes: sidesOf(
          why.cell,
          FACINGS.filter((side) => neighbour(why.cell, side) === why.neighbour),
        ),
      };
    case 'alike':
      return { ghost, faults: [why.neighbour] };
    case 'blocked':
    case 'leaves-area':
      return { ghost, faults: [why.by] };
    case 'duty':
      return { ...suggestionMarks(scene, why.example), ghost };
    default:
      if (!('cell' in why)) return {};
      return why.cell === ghost?.cell ? { ghost } : { faults: [why.cell] };
  }
}

export function suggestionMarks(scene: Scene, move: Move): Marks {
  const { kind, source, to, facing } = partsOf(move);
  const ghost = facing && ghostOf(scene, move, 'hover');
  if (kind === 'travel') return { ghost, arrows: [{ from: source, to }] };
  return { ghost, arrows: cellsOf(move).map((cell) => ({ to: cell })) };
}

function ghostOf(scene: Scene, move: Move, state: Ghost['state']): Ghost | undefined {
  const { kind, source, to, facing } = partsOf(move);
  const tile = source && tileAt(scene, source);
  if (!tile || !to || kind === 'pair' || isBack(tile) || (scene.board[to] && to !== source)) return undefined;
  return { cell: to, tile: pointing(tile, facing), state };
}
