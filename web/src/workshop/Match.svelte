<!-- @component Whether the game is played over several deals, and what each adds to a total. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { wordLabel, wordsFor } from './choices';
  import Count from './Count.svelte';
  import Select from './Select.svelte';
  import Tick from './Tick.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const USUAL = { deals: 4, total: 3 };
  const KINDS = ['deals', 'total'] as const;

  const kind = $derived(KINDS.find((key) => bench.at('match', key) !== undefined));
  const awards = $derived([bench.at('match', 'score') ?? 'win'].flat().map(String));

  function choose(option: string): Promise<void> {
    const chosen = KINDS.find((key) => key === option);
    if (!chosen) return bench.set(['match'], null);
    return bench.set(['match', chosen], USUAL[chosen], {
      path: ['match', chosen === 'deals' ? 'total' : 'deals'],
      value: null,
    });
  }

  async function tick(box: HTMLInputElement, award: string): Promise<void> {
    const ticked = box.checked ? [...awards, award] : awards.filter((other) => other !== award);
    await bench.set(['match', 'score'], ticked.length > 0 ? ticked : null);
    box.checked = awards.includes(award);
  }
</script>

<div class="card stack">
  <div class="fields">
    <Select
      label={t('new-length')}
      value={kind ?? 'single'}
      options={['single', ...KINDS]}
      name={(option) => t(`new-length.${KINDS.find((known) => known === option) ?? 'single'}`)}
      onchange={choose}
    />
    {#if kind}
      <div>
        <p class="soft" aria-hidden="true">{t(`new-length.${kind}-count`)}</p>
        <Count
          label={t(`new-length.${kind}-count`)}
          value={Number(bench.at('match', kind))}
          onchange={(count) => bench.set(['match', kind], count)}
        />
      </div>
    {/if}
  </div>
  {#if kind === 'total' && form.seats.length > 1}<Tick
      {bench}
      path={['match', 'equal-leads']}
      message="workshop-equal-leads"
    />{/if}
  {#if bench.at('match')}
    <fieldset>
      <legend class="soft">{t('workshop-awards')}</legend>
      {#each wordsFor(form, 'match.score') as award (award)}
        <label class="tick">
          <input
            type="checkbox"
            checked={awards.includes(award)}
            onchange={(event) => tick(event.currentTarget, award)}
          />{wordLabel(form, 'match.score', award)}
        </label>
      {/each}
    </fieldset>
  {/if}
</div>
