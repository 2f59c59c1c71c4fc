<!-- @component Who plays, whose the tiles are, the stock and the counters. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { moveTitle, valueName, wordLabel, wordsFor } from './choices';
  import Count from './Count.svelte';
  import Counters from './Counters.svelte';
  import Field from './Field.svelte';
  import Marks from './Marks.svelte';
  import Select from './Select.svelte';
  import Tick from './Tick.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const tileSets = $derived(wordsFor(form, 'deal.tiles'));
  const seats = $derived(String(bench.at('seats')));

  /** Lists are offered as their JSON, so that each option is one text. */
  const json = (value: unknown): string => (value === undefined ? '' : JSON.stringify(value));
  const parse = (option: string): unknown => (option ? JSON.parse(option) : null);
  const tileNames = (list: unknown, link: string): string =>
    [list]
      .flat()
      .map((tiles) => wordLabel(form, 'deal.tiles', String(tiles)) ?? String(tiles))
      .join(link);

  const TOGETHER = '"all"';
  const PAIRS = ['[[1,3],[2,4]]', '[[1,2],[3,4]]', '[[1,4],[2,3]]'];
  const teams = (option: string): string =>
    (parse(option) as number[][]).map((team) => team.join(' + ')).join(` ${t('workshop-partners.against')} `);

  const shares = $derived.by(() => {
    const colours = tileSets.slice(3, 3 + form.seats.length);
    if (seats !== String(colours.length) || seats === '1') return [];
    return seats === '2' ? [colours, ['set-1', 'set-2']] : [colours];
  });
  const byArrows = $derived(seats === '2' || seats === '4' ? ['arrows'] : []);
  const byCoins = $derived(form.seats.length <= 4 ? ['coins'] : []);
  const owners = $derived(['', ...[...shares, ...byArrows, ...byCoins].map(json)]);
  const ownersName = (option: string): string =>
    valueName('workshop-owners', option.replaceAll('"', '')) ?? tileNames(parse(option), ' / ');

  type Piles = { shared?: unknown; each?: unknown };
  const piles = $derived(
    bench.at('stock') ? json({ shared: bench.at('stock', 'shared'), each: bench.at('stock', 'each') }) : '',
  );
  const stocks = $derived([
    '',
    ...[...tileSets.map((tiles) => ({ shared: [tiles] })), ...shares.map((each) => ({ each }))].map(json),
  ]);

  function stockName(option: string): string {
    if (!option) return t('workshop-stock.default');
    const { shared, each } = parse(option) as Piles;
    return shared
      ? t('workshop-stock.shared', { tiles: tileNames(shared, ', ') })
      : t('workshop-stock.each', { tiles: tileNames(each, ' / ') });
  }

  function chooseStock(option: string): Promise<void> {
    if (!option) return bench.set(['stock'], null);
    const { shared, each = null } = parse(option) as Piles;
    return bench.set(['stock', 'shared'], shared, { path: ['stock', 'each'], value: each });
  }
</script>

<div class="card fields">
  <Select
    label={t('workshop-seats')}
    value={seats}
    options={['1', '2', '3', '4', '2..4', '2..8']}
    name={(option) => (option === '1' ? t('workshop-seats.alone') : option.replace('..', '–'))}
    onchange={(option) => bench.set(['seats'], Number(option) || option)}
  />
  {#if seats === '4'}<Field
      {bench}
      path={['seating']}
      message="workshop-seating"
      options={['sides', 'quarters']}
      usual="sides"
    />{/if}
  {#if form.seats.length > 1}
    <Select
      label={t('workshop-partners')}
      value={json(bench.at('partners'))}
      options={['', ...(seats === '4' ? PAIRS : []), TOGETHER]}
      name={(option) => valueName('workshop-partners', option.replaceAll('"', '')) ?? teams(option)}
      onchange={(option) => bench.set(['partners'], parse(option))}
    />
  {/if}
  <Select
    label={t('workshop-owners')}
    value={json(bench.at('owners'))}
    options={owners}
    name={ownersName}
    onchange={(option) => bench.set(['owners'], parse(option))}
  />
  {#if bench.at('owners') && form.seats.length > 1}
    <Field {bench} path={['without-tiles']} message="workshop-without-tiles" options={['stops', 'plays-on']} />
  {/if}
</div>

<div class="card fields">
  <Select label={t('workshop-stock')} value={piles} options={stocks} name={stockName} onchange={chooseStock} />
  {#if piles}
    <Count
      label={t('workshop-hand')}
      isLabelled
      value={Number(bench.at('stock', 'hand') ?? 0)}
      onchange={(hand) => bench.set(['stock', 'hand'], hand || null)}
    />
  {/if}
  {#if form.seats.length > 1 && (piles || bench.at('hands'))}<Field
      {bench}
      path={['hands']}
      message="workshop-hands"
      usual="open"
    />{/if}
  {#if bench.at('stock', 'hand')}<Tick {bench} path={['stock', 'refill']} message="workshop-refill" />{/if}
  <Select
    label={t('workshop-deal-until')}
    value={String(bench.at('deal-until') ?? '')}
    options={['', ...form.moves.map(({ name }) => name)]}
    name={(name) => moveTitle(form, name) ?? t('workshop-deal-until.default')}
    onchange={(name) => bench.set(['deal-until'], name || null)}
  />
  {#if form.seats.length === 1}<Tick {bench} path={['winnable']} message="workshop-winnable" />{/if}
  {#if form.seats.length > 1 && (!piles || bench.at('even-deals'))}<Tick
      {bench}
      path={['even-deals']}
      message="workshop-even-deals"
    />{/if}
</div>
<Counters {bench} {form} />
{#if form.spreads.length > 0}<Marks {bench} {form} />{/if}
