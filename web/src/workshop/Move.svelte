<!-- @component The controls of one kind of move. -->
<script lang="ts">
  import type { MoveForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { ACTIONS, AREAS, CONDITIONS, DIRECTIONS, EFFECTS, LANDING_EFFECTS, LANDINGS, PICKS, valueName, WHOSE } from './choices';
  import Field from './Field.svelte';
  import Phrases from './Phrases.svelte';
  import Select from './Select.svelte';

  /** `titles` has every move's, by name. */
  const { bench, move, titles }: { bench: Bench; move: MoveForm; titles: Map<string, string> } = $props();
  const key = (name: string): string[] => ['moves', move.name, name];
  const has = (name: string): boolean => move.keys.includes(name);
  const others = $derived([...titles.keys()].filter((name) => name !== move.name));
  const unless = $derived([bench.at(...key('unless')) ?? []].flat().map(String));
  const effects = $derived(has('landing') ? LANDING_EFFECTS : move.action === 'take' ? ['keep', ...EFFECTS] : EFFECTS);
  const places = ['', 'goal', ...AREAS];

  /** Only a step can go as a knight does. */
  const goKnight = (): Promise<void> => bench.set(key('directions'), 'knight', { path: key('do'), value: 'step' });

  async function yieldTo(name: string, box: HTMLInputElement): Promise<void> {
    const isChosen = box.checked;
    await bench.amend(key('unless'), (all) => [...all.filter((other) => other !== name), ...(isChosen ? [name] : [])]);
    box.checked = unless.includes(name);
  }
</script>

<div class="fields">
  <Field {bench} path={key('do')} message="workshop-do" options={ACTIONS} />
  {#if has('tiles')}<Field {bench} path={key('tiles')} message="workshop-whose" values="workshop-tiles" options={WHOSE} usual="any" />{/if}
  {#if has('directions')}
    <Select
      label={t('workshop-directions')}
      value={String(bench.at(...key('directions')) ?? '').replace(/^all$/, '')}
      options={[...DIRECTIONS, 'knight']}
      name={(option) => valueName('workshop-directions', option) ?? option}
      onchange={(option) => (option === 'knight' ? goKnight() : bench.set(key('directions'), option || null))}
    />
  {/if}
  {#if has('landing')}<Field {bench} path={key('landing')} message="workshop-landing" options={LANDINGS} />{/if}
</div>
{#if has('then')}<Phrases {bench} path={key('then')} message="workshop-then" options={effects} />{/if}
{#if has('on-goal')}<Phrases {bench} path={key('on-goal')} message="workshop-on-goal" options={effects} />{/if}

<details>
  <summary>{t('workshop-limits')}</summary>
  <div class="stack">
    <div class="fields">
      {#if has('from')}<Field {bench} path={key('from')} message="workshop-from" values="workshop-cells" options={places} />{/if}
      {#if has('to')}<Field {bench} path={key('to')} message="workshop-to" values="workshop-cells" options={places} />{/if}
      {#if has('pick')}<Field {bench} path={key('pick')} message="workshop-pick" options={PICKS} />{/if}
      {#if has('rim')}
        <Select
          label={t('workshop-rim')}
          value={String(bench.at(...key('rim')) ?? '')}
          options={['', '1', '2', '3']}
          name={(digit) => digit || t('workshop-rim.default')}
          onchange={(digit) => bench.set(key('rim'), Number(digit) || null)}
        />
      {/if}
      {#if has('followed-by') && (bench.form?.seats.length ?? 0) > 1}
        <Select
          label={t('workshop-followed-by')}
          value={String(bench.at(...key('followed-by')) ?? '')}
          options={['', ...titles.keys()]}
          name={(name) => titles.get(name) ?? t('workshop-followed-by.default')}
          onchange={(name) => bench.set(key('followed-by'), name || null)}
        />
      {/if}
    </div>
    <Phrases {bench} path={key('when')} message="workshop-when" options={CONDITIONS} />
    {#if others.length > 0}
      <fieldset>
        <legend class="soft">{t('workshop-unless')}</legend>
        {#each others as name (name)}
          <label class="tick">
            <input type="checkbox" checked={unless.includes(name)} onchange={(event) => yieldTo(name, event.currentTarget)} />{titles.get(name)}
          </label>
        {/each}
      </fieldset>
    {/if}
  </div>
</details>
