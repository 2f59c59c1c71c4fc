<script lang="ts">
  import { untrack } from 'svelte';
  import type { DraftForm } from '../api/wire';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { AREAS, CONDITIONS, COUNTS } from './choices';
  import Entry from './Entry.svelte';
  import Field from './Field.svelte';
  import Phrases from './Phrases.svelte';
  import Select from './Select.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const atFirst = untrack(() => form.endings);
  const results = $derived(form.seats.length > 1 ? ['wins', 'loses', 'finishes', 'ends'] : ['solved', 'loses']);
  const count = $derived(String(bench.at('score', 'count') ?? ''));
  const isWonByMove = $derived(form.moves.some(({ name }) => ['then', 'on-goal'].some((key) => [bench.at('moves', name, key)].flat().includes('win'))));
</script>

{#if isWonByMove}<p class="soft">{t('workshop-won-by-move')}</p>{/if}
{#each form.endings as name, index (name)}
  <Entry
    title={t('workshop-ending', { number: index + 1 })}
    told={bench.told(`ends.${name}`)}
    startsOpen={form.endings.length === 1 || !atFirst.includes(name)}
    onremove={() => bench.set(['ends', name], null)}
  >
    <Phrases {bench} path={['ends', name, 'when']} message="workshop-ends-when" options={CONDITIONS} required />
    <Field {bench} path={['ends', name, 'result']} message="workshop-result" options={results} />
  </Entry>
{/each}
<button class="button" onclick={() => bench.edit({ do: 'add-ending' })}><Icon name="plus" />{t('workshop-add-ending')}</button>

<div class="card stack">
  <div class="fields">
    <Select
      label={t('workshop-count')}
      value={count}
      options={COUNTS}
      name={(option) => t(`workshop-count.${option || 'default'}`)}
      onchange={(option) => (option ? bench.set(['score', 'count'], option) : bench.set(['score'], null))}
    />
    {#if count === 'tiles'}<Field {bench} path={['score', 'on']} message="workshop-count-on" values="workshop-cells" options={['', 'goal', ...AREAS]} />{/if}
    {#if count}<Field {bench} path={['score', 'best']} message="workshop-best" options={['', 'fewest']} usual="most" />{/if}
  </div>
  <p class="soft">{bench.told('score')} {bench.told('stall')}</p>
</div>
