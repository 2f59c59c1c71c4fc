import { backend, explain, Problem } from '../api';
import { cellsOf, HELD, landing, pair, partsOf, shift } from '../api/moves';
import { CELLS, FACINGS, isCell, pointing, type SeenTile } from '../api/notation';
import type { Cell, Facing, Move, Preview, View } from '../api/wire';
import { neighbour, turned } from '../board/geometry';
import { sidesOf, type Ghost, type Marks } from '../board/marks';
import { contacts, type Tiles } from '../board/tiles';
import { playSound } from '../ui/sound';
import { t } from '../words/words.svelte';
import type { Lesson } from './lessons';

/** A tile on the cell where it is to land. */
interface Placing {
  cell: Cell;
  tile: SeenTile;
  from?: Cell;
}

export function preview({ order, opening = [] }: Lesson, ...moves: Move[]): Promise<Preview> {
  return backend.job('preview', { order, moves: [...opening, ...moves] });
}

/** Someone's tries at one lesson. Every try starts from the lesson's position, and goes to the referee. */
export class Practice {
  readonly #lesson: Lesson;
  readonly #start: Preview;
  #selected = $state<Cell>();
  #facing = $state<Facing>('n');
  #tried = $state.raw<Placing>();
  #fault = $state<Cell>();
  #isHelped = $state(false);
  #miss = $state.raw<Error | 'astray'>();
  #tries = 0;
  /** The position that met the lesson's aim. */
  success = $state.raw<View>();

  constructor(lesson: Lesson, start: Preview) {
    this.#lesson = lesson;
    this.#start = start;
  }

  /** Why the last try did not succeed. */
  get remark(): string | undefined {
    if (this.#miss === 'astray') return t(`lesson-${this.#lesson.name}.astray`);
    // A close-up has no names on its cells, so there only the referee's two digits are told.
    const why = this.#miss instanceof Problem && this.#lesson.handling !== 'slide' ? this.#miss.why : undefined;
    if (why?.digit)
      return t(`lesson-${this.#lesson.name}.clash`, { digit: Number(why.digit), against: Number(why.against) });
    return this.#miss && explain(this.#miss);
  }

  /** A pair that was found stays in sight, to be looked at. */
  get tiles(): Tiles {
    return (this.success && this.#lesson.handling !== 'pair' ? this.success : this.#start.view).board;
  }

  get marks(): Marks {
    const { marked, answer, handling } = this.#lesson;
    const cells = cellsOf(answer);
    const tried = this.#tried ?? this.#held;
    const others = { ...this.tiles, [this.#tried?.from ?? '']: undefined };
    const touching = tried && contacts(others, tried.cell, tried.tile);
    const state: Ghost['state'] = this.#miss instanceof Error ? 'refused' : 'ready';
    return {
      area: this.#start.outline.sides[0]?.area,
      goals: marked ? [{ cells: [marked] }] : [],
      selected: this.#selected,
      movable: this.success ? [] : CELLS.filter((cell) => this.#destinations(cell).length > 0),
      targets: this.#selected ? this.#destinations(this.#selected) : [],
      faults: this.#fault ? [this.#fault] : [],
      ghost: tried && !this.tiles[tried.cell] ? { ...tried, state } : undefined,
      matches: tried && sidesOf(tried.cell, touching?.matches),
      clashes: tried && sidesOf(tried.cell, touching?.clashes),
      urged: this.#isHelped && handling === 'pair' ? cells : [],
      arrows: this.#isHelped && handling === 'slide' && cells[1] ? [{ from: cells[0], to: cells[1] }] : [],
    };
  }

  get #held(): Placing | undefined {
    const cell = this.#lesson.marked;
    const tile = this.#start.view.held;
    return cell && tile ? { cell, tile: pointing(tile, this.#facing) } : undefined;
  }

  #destinations(from: Cell): Cell[] {
    const slides = this.#lesson.handling === 'slide' ? this.#start.view.legal : [];
    return slides.map(partsOf).flatMap(({ source, to }) => (to && source === from ? [to] : []));
  }

  #clear(): void {
    this.#tried = this.#fault = this.#miss = undefined;
    this.#tries += 1;
  }

  canDrag(cell: Cell): boolean {
    return !this.success && this.#destinations(cell).length > 0;
  }

  select(cell: Cell): void {
    this.#clear();
    this.#selected = cell;
  }

  pick(cell: Cell): void {
    const [{ handling }, tile, from] = [this.#lesson, this.tiles[cell], this.#selected];
    if (this.success) return;
    if (handling === 'lay') {
      if (cell === this.#lesson.marked) this.turn();
    } else if (handling === 'pair') {
      const mate = FACINGS.map((side) => neighbour(cell, side)).find((other) => other && this.tiles[other]);
      if (tile && mate) void this.#try(pair(cell, mate), { cell, tile });
    } else if (this.canDrag(cell)) this.select(cell);
    else if (from) {
      const moved = this.tiles[from];
      void this.#try(shift(from, cell), moved && !tile ? { cell, tile: moved, from } : undefined);
    } else this.#miss = 'astray';
  }

  turn(): void {
    this.#clear();
    this.#facing = turned(this.#facing, 1);
  }

  lay(): void {
    const held = this.#held;
    if (held) void this.#try(landing(HELD, held.cell, this.#facing), held);
  }

  help(): void {
    this.#clear();
    this.#isHelped = true;
    this.#facing = partsOf(this.#lesson.answer).facing ?? this.#facing;
  }

  async #try(move: Move, tried: Placing | undefined): Promise<void> {
    const number = ++this.#tries;
    const after = await preview(this.#lesson, move).catch((error: Error) => error);
    if (number !== this.#tries) return;
    this.#clear();
    this.#tried = tried;
    if (after instanceof Error) {
      this.#miss = after;
      if (Problem.has(after, 'blocked') && isCell(after.why.by)) this.#fault = after.why.by;
      playSound('refuse');
    } else if (this.#lesson.isMet(after.view)) {
      [this.success, this.#selected, this.#isHelped] = [after.view, undefined, false];
      playSound('win');
    } else this.#miss = 'astray';
  }
}
