<!-- @component The controls of one kind of move. -->
<script lang="ts">
  import type { DraftForm, MoveForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { wordLabel, wordsFor } from './choices';
  import Field from './Field.svelte';
  import Phrases from './Phrases.svelte';
  import Select from './Select.svelte';

  /** `titles` has every move's, by name. */
  const { bench, form, move, titles }: { bench: Bench; form: DraftForm; move: MoveForm; titles: Map<string, string> } =
    $props();
  const key = (name: string): string[] => ['moves', move.name, name];
  const has = (name: string): boolean => move.keys.includes(name);
  const others = $derived([...titles.keys()].filter((name) => name !== move.name));
  const bearings = $derived(wordsFor(form, 'moves.facing'));

  const isListed = (list: string, word: string, usual: string[]): boolean =>
    [bench.at(...key(list)) ?? usual].flat().includes(word);

  async function list(name: string, word: string, usual: string[], box: HTMLInputElement): Promise<void> {
    const isChosen = box.checked;
    await bench.amend(key(name), (all) => [
      ...(all.length > 0 ? all : usual).filter((other) => other !== word),
      ...(isChosen ? [word] : []),
    ]);
    box.checked = isListed(name, word, usual);
  }
</script>

{#snippet phrases(name: 'on-goal' | 'provided' | 'then' | 'when', kind: '{condition}' | '{effect}')}
  <Phrases {bench} {form} path={key(name)} message={`workshop-${name}`} {kind} unsuited={move.unsuited} />
{/snippet}

{#snippet number(name: 'range' | 'rim', most: number)}
  <Select
    label={t(`workshop-${name}`)}
    value={String(bench.at(...key(name)) ?? '')}
    options={['', ...Array.from({ length: most }, (_, index) => String(index + 1))]}
    name={(number) => number || t(`workshop-${name}.default`)}
    onchange={(number) => bench.set(key(name), Number(number) || null)}
  />
{/snippet}

{#snippet ticks(
  name: string,
  legend: string,
  words: string[],
  usual: string[],
  label: (word: string) => string | undefined,
)}
  <fieldset>
    <legend class="soft">{legend}</legend>
    {#each words as word (word)}
      <label class="tick">
        <input
          type="checkbox"
          checked={isListed(name, word, usual)}
          onchange={(event) => list(name, word, usual, event.currentTarget)}
        />{label(word)}
      </label>
    {/each}
  </fieldset>
{/snippet}

<div class="fields">
  <Field {bench} path={key('do')} message="workshop-do" />
  {#if has('tiles')}<Field {bench} path={key('tiles')} message="workshop-whose" usual="any" />{/if}
  {#if has('directions')}<Field {bench} path={key('directions')} message="workshop-directions" usual="all" />{/if}
  {#if has('over')}<Field {bench} path={key('over')} message="workshop-over" usual="own" />{/if}
  {#if has('pair')}<Field {bench} path={key('pair')} message="workshop-pair" usual="touching" />{/if}
  {#if has('landing')}<Field {bench} path={key('landing')} message="workshop-landing" />{/if}
</div>
{#if has('then')}{@render phrases('then', '{effect}')}{/if}
{#if has('on-goal')}{@render phrases('on-goal', '{effect}')}{/if}

<details>
  <summary>{t('workshop-limits')}</summary>
  <div class="stack">
    <div class="fields">
      {#if has('from')}<Field {bench} path={key('from')} message="workshop-from" list={'{area}'} usual="board" />{/if}
      {#if has('to')}<Field {bench} path={key('to')} message="workshop-to" list={'{area}'} usual="board" />{/if}
      {#if has('pick')}<Field {bench} path={key('pick')} message="workshop-pick" optional />{/if}
      {#if has('place')}<Field {bench} path={key('place')} message="workshop-place" optional />{/if}
      {#if has('range')}{@render number('range', 9)}{/if}
      {#if has('rim')}{@render number('rim', 3)}{/if}
      {#if has('followed-by') && form.seats.length > 1}
        <Select
          label={t('workshop-followed-by')}
          value={String(bench.at(...key('followed-by')) ?? '')}
          options={['', ...titles.keys()]}
          name={(name) => titles.get(name) ?? t('workshop-followed-by.default')}
          onchange={(name) => bench.set(key('followed-by'), name || null)}
        />
      {/if}
    </div>
    {#if has('facing')}{@render ticks('facing', t('workshop-bearings'), bearings, bearings, (word) =>
        wordLabel(form, 'moves.facing', word),
      )}{/if}
    {@render phrases('when', '{condition}')}
    {#if has('provided')}{@render phrases('provided', '{condition}')}{/if}
    {#if others.length > 0}{@render ticks('unless', t('workshop-unless'), others, [], (name) => titles.get(name))}{/if}
  </div>
</details>
