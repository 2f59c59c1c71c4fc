import { HELD, landing, pair, partsOf, shift, type Parts, type Source } from '../api/moves';
import { CELLS, FACINGS, isBack, isCell, isTile, pointing, type SeenTile } from '../api/notation';
import type { Action, Aftermath, Cell, Facing, Move, Outline, Scene, View } from '../api/wire';
import { fileOf, quartersBetween, rankOf } from '../board/geometry';
import { contacts, lookOf, type Tiles } from '../board/tiles';

const TRAVELS: readonly Action[] = ['transfer', 'turn', 'carry', 'slide', 'step', 'jump'];

/** The tile that a source stands for. */
export function tileAt({ board, held }: Scene, source: Source): SeenTile | undefined {
  if (isCell(source)) return board[source];
  return source === HELD ? (held ?? undefined) : source;
}

/** The legal moves of one position, sorted by what a player points at. It holds no rule: the view lists them all. */
export class Choices {
  readonly view: View;
  readonly #outline: Outline;
  readonly #turned: (tile: SeenTile) => Facing | undefined;
  readonly #bySource = new Map<Source | undefined, Parts[]>();

  /** `turned` gives the way that the player has turned a tile of the hand, if they have. */
  constructor(view: View, outline: Outline, turned: (tile: SeenTile) => Facing | undefined = () => undefined) {
    this.#turned = turned;
    this.view = view;
    this.#outline = outline;
    const all = view.legal.map(partsOf);
    const mirrored = all
      .filter((parts) => parts.kind === 'pair')
      .map((parts) => ({ ...parts, source: parts.to, to: parts.source }));
    for (const parts of [...all, ...mirrored]) {
      if (!parts.source) continue;
      const known = this.#bySource.get(parts.source);
      if (known) known.push(parts);
      else this.#bySource.set(parts.source, [parts]);
    }
  }

  /** The cells whose tiles have a move. */
  get movable(): Cell[] {
    return [...this.#bySource.keys()].filter(isCell);
  }

  /** The mover's own tiles, in a game where tiles are owned. */
  get own(): Cell[] {
    return this.view.standings[(this.view.seat ?? 0) - 1]?.tiles ?? [];
  }

  from(source: Source | undefined): Parts[] {
    return this.#bySource.get(source) ?? [];
  }

  offers(...actions: Action[]): boolean {
    return this.view.options.some(({ action }) => actions.includes(action));
  }

  /** Whether the tile on a cell is worth picking up: it has a move, or is of the kind that might have had one. */
  isPickable(cell: Cell): boolean {
    if (this.from(cell).length > 0) return true;
    const isFaceUp = cell in this.view.board && !isBack(this.view.board[cell]);
    return isFaceUp && this.offers(...TRAVELS, 'take-pair') && (this.own.length === 0 || this.own.includes(cell));
  }

  aftermath(move: Move | undefined): Aftermath {
    if (!move) return {};
    const { kind, source, to } = partsOf(move);
    const named = kind === 'take' || kind === 'pair' ? [source, to].filter(isCell) : undefined;
    return { taken: named, ...this.view.previews[move] };
  }

  /** The tile that a source stands for, pointing a given way or as it does now. */
  tile(source: Source, facing?: Facing): SeenTile | undefined {
    const tile = tileAt(this.view, source);
    return tile && pointing(tile, facing);
  }

  /** The board once a source has been lifted from it. */
  without(source: Source | undefined): Tiles {
    return isCell(source) ? { ...this.view.board, [source]: undefined } : this.view.board;
  }

  /**
   * The different ways to put a tile on a cell, clockwise from the way it points now, or else from the mover's forward.
   * Where arrows decide nothing, directions that show the same digits count as one. A `suggested` move comes first.
   */
  ways(source: Source, to: Cell, suggested?: Move): Parts[] {
    const first =
      this.from(source).find((parts) => parts.to === to && parts.move === suggested)?.facing ?? this.#facing(source);
    const turns = ({ facing }: Parts): number => quartersBetween(first, facing ?? 'n');
    const all = this.from(source)
      .filter((parts) => parts.to === to)
      .sort((a, b) => turns(a) - turns(b));
    if (this.#outline.arrows_matter) return all;
    const looks = all
      .map(({ facing }) => this.tile(source, facing))
      .map((tile) => JSON.stringify(tile && lookOf(tile).face?.shows));
    return all.filter((_, index) => looks.indexOf(looks[index] ?? '') === index);
  }

  /** The move that was meant by putting a tile where it has no legal way to go, turned so as to clash least. */
  attempt(source: Source, to: Cell): Move {
    if (isCell(source) && this.view.board[to] && this.offers('take-pair')) return pair(source, to);
    if (
      isCell(source) &&
      (this.offers('slide', 'step', 'jump', 'carry') || !this.#outline.actions.includes('transfer'))
    ) {
      return shift(source, to);
    }
    const clashes = (facing: Facing): number => {
      const tile = this.tile(source, facing);
      return tile ? contacts(this.without(source), to, tile).clashes.length : 0;
    };
    const [best = 'n'] = [this.#facing(source), ...FACINGS].sort((a, b) => clashes(a) - clashes(b));
    return landing(source, to, best);
  }

  /** A move with a tile that cannot be picked up, whose refusal will say why not. */
  probe(cell: Cell): Move {
    if (isBack(this.view.board[cell]) ? this.#outline.actions.includes('open') : this.offers('open')) return `?${cell}`;
    if (this.offers('take')) return `x${cell}`;
    const distance = (other: Cell): number => Math.hypot(fileOf(other) - fileOf(cell), rankOf(other) - rankOf(cell));
    const [nearest = cell] = CELLS.filter((other) => !this.view.board[other]).sort((a, b) => distance(a) - distance(b));
    return isBack(this.view.board[cell]) ? shift(cell, nearest) : this.attempt(cell, nearest);
  }

  #facing(source: Source): Facing {
    const forward = this.#outline.sides[(this.view.seat ?? 1) - 1]?.forward;
    const tile = this.tile(source);
    return (isTile(source) ? this.#turned(source) : undefined) ?? (tile && lookOf(tile, forward).face?.facing) ?? 'n';
  }
}
