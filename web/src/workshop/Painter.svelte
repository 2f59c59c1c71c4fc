<!-- @component A sample deal, on which the deal, the area and the goals are painted. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Cell, DraftForm, FileEdit, PaintLayer, SpreadForm } from '../api/wire';
  import Board from '../board/Board.svelte';
  import { colourOf } from '../board/colours';
  import { cellOfElement } from '../board/drag';
  import type { Marks } from '../board/marks';
  import type { Token } from '../board/tokens';
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { wordsFor } from './choices';
  import Field from './Field.svelte';
  import Spreads from './Spreads.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const EVERYONE = 0;
  const presets = $derived({
    area: ['board', 'centre', 'centre, goal', 'inner', 'board without near-edge'],
    goal: ['nowhere', ...wordsFor(form, '{area}').filter((area) => area !== 'board' && area !== 'goal')],
  });

  /** A finger on a tile must still be able to scroll the page. */
  const mouse = new MediaQuery('pointer: fine');
  let kind = $state<PaintLayer['kind']>('deal');
  let chosenSeat = $state(EVERYONE);
  let chosenBrush = $state<string>();
  /** The cells under a mouse that is being dragged. */
  let stroke = $state.raw<Cell[]>([]);

  const seats = $derived(
    typeof bench.at('seats') === 'number' && form.seats.length > 1 ? form.seats.map((_, index) => index + 1) : [],
  );
  const seat = $derived(kind !== 'deal' && seats.includes(chosenSeat) ? chosenSeat : EVERYONE);
  const brush = $derived(form.spreads.find(({ name }) => name === chosenBrush) ?? form.spreads[0]);
  const cellsOf = (key: 'area' | 'goal'): Cell[] =>
    form.seats.flatMap((side, index) => (seat === EVERYONE || seat === index + 1 ? side[key] : []));
  const spreadOn = (cell: Cell): string | undefined => form.spreads.find(({ cells }) => cells.includes(cell))?.name;

  function colour(index: number): string {
    return colourOf(index + 1, form.seats[index]?.tiles.flatMap((cell) => form.board[cell]?.[0] ?? []) ?? []);
  }

  /** Goals drawn over each other would blur, so of those that overlap only the first is shown for everyone. */
  function isFaint(index: number): boolean {
    if (seat !== EVERYONE) return seat !== index + 1;
    return form.seats.slice(0, index).some(({ goal }) => goal.some((cell) => form.seats[index]?.goal.includes(cell)));
  }

  function tokenOf({ is_crowned: hasCrown, claimed_by: coin }: SpreadForm): Token {
    const side = coin === null ? undefined : form.seats[coin - 1];
    return { hasCrown, claimant: side && { forward: side.forward, colours: [], coin } };
  }

  const marks: Marks = $derived({
    tokens: Object.fromEntries(form.spreads.flatMap((spread) => spread.cells.map((cell) => [cell, tokenOf(spread)]))),
    area: cellsOf('area'),
    goals: form.seats
      .map(({ goal }, index) => ({ cells: goal, colour: colour(index), faint: isFaint(index) }))
      .filter(({ cells, faint }) => cells.length > 0 && !(faint && seat === EVERYONE)),
    targets: stroke.length > 1 ? stroke : [],
  });

  const dealing = (name: string, cells: Cell[], on: boolean): FileEdit => ({
    do: 'paint',
    layer: { kind: 'deal', name },
    cells,
    on,
  });

  /** The first cell decides: a stroke that starts on paint rubs out. */
  function paint([first, ...rest]: Cell[]): void {
    if (!first || bench.mistake) return;
    const cells = [first, ...rest];
    const under = spreadOn(first);
    if (kind !== 'deal') {
      void bench.edit({ do: 'paint', layer: { kind, seat: seat || null }, cells, on: !cellsOf(kind).includes(first) });
    } else if (under !== undefined) {
      chosenBrush = under;
      void bench.edit(dealing(under, cells, false));
    } else if (brush) {
      const free = cells.filter((cell) => spreadOn(cell) === undefined);
      void bench.edit(dealing(brush.name, free.slice(0, Math.max(1, brush.capacity - brush.cells.length)), true));
    } else {
      void bench.edit({ do: 'add-spread' }).then(() => bench.form?.spreads.length && paint(cells));
    }
  }

  function carry(from: Cell, to: Cell | undefined): void {
    const name = spreadOn(from);
    if (name === undefined || to === from || (to && spreadOn(to) === name)) return;
    void bench.edit(dealing(name, [from], false), ...(to ? [dealing(name, [to], true)] : []));
  }

  function press(event: PointerEvent): void {
    const cell = cellOfElement(event.target as Element);
    const isCarrying = kind === 'deal' && cell !== undefined && spreadOn(cell) !== undefined;
    stroke = cell && event.pointerType === 'mouse' && event.button === 0 && !isCarrying ? [cell] : [];
  }

  function hover(cell: Cell | undefined): void {
    if (cell && stroke.length > 0 && !stroke.includes(cell)) stroke = [...stroke, cell];
  }

  /** Letting go on the cell that was pressed is followed by a click, which then paints the stroke. */
  function release(event: PointerEvent): void {
    if (stroke.length === 0 || (event.target instanceof HTMLElement && event.target.dataset.cell === stroke[0])) return;
    paint(stroke);
    stroke = [];
  }

  function pick(cell: Cell): void {
    paint(stroke.length > 0 ? stroke : [cell]);
    stroke = [];
  }
</script>

<svelte:window onpointerup={release} />

<Choice
  legend={t('workshop-layer')}
  options={['deal', 'area', 'goal'] as const}
  value={kind}
  label={(layer) => t(`workshop-layer.${layer}`)}
  onchange={(layer) => (kind = layer)}
/>
<p class="soft how">{t(`workshop-how.${kind}`)}</p>
<div class="canvas" role="presentation" onpointerdown={press}>
  <Board
    tiles={form.board}
    {marks}
    label={t('workshop-board')}
    onpick={pick}
    onhover={hover}
    ondrop={kind === 'deal' && mouse.current && !bench.mistake ? carry : undefined}
  />
</div>
{#if kind === 'deal'}
  <Spreads {bench} {form} brush={brush?.name} onbrush={(name) => (chosenBrush = name)} />
{:else}
  {#if seats.length > 0}
    <Choice
      legend={t('workshop-whom')}
      options={[EVERYONE, ...seats]}
      value={seat}
      label={(seat) => t(seat ? 'workshop-whom.seat' : 'workshop-whom.all', { seat })}
      onchange={(seat) => (chosenSeat = seat)}
    />
  {/if}
  <Field
    {bench}
    path={[kind]}
    message={`workshop-${kind}`}
    list={'{area}'}
    options={presets[kind]}
    usual={kind === 'area' ? 'board' : 'nowhere'}
  />
{/if}

<style>
  .how {
    margin-block: -4px;
  }

  .canvas {
    --board-height: max(340px, 100dvh - 400px);
  }

  .canvas :global([role='gridcell']) {
    cursor: pointer;
  }

  @media (max-width: 859px) {
    .canvas {
      --board-height: max(300px, 64dvh);
    }
  }
</style>
