<!-- @component The entries of the deal, one of which is the brush. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { wordLabel, wordsFor } from './choices';
  import Field from './Field.svelte';
  import Select from './Select.svelte';

  const {
    bench,
    form,
    brush,
    onbrush,
  }: { bench: Bench; form: DraftForm; brush: string | undefined; onbrush: (name: string | undefined) => void } =
    $props();
  const group = $props.id();

  async function add(): Promise<void> {
    await bench.edit({ do: 'add-spread' });
    onbrush(bench.form?.spreads.at(-1)?.name);
  }
</script>

{#each form.spreads as { name, cells, capacity }, index (name)}
  {const title = $derived(t('workshop-spread', { number: index + 1 }))}
  <div class={['spread', { chosen: name === brush }]} role="group" aria-label={title}>
    <label>
      <input type="radio" name={group} checked={name === brush} onchange={() => onbrush(name)} />
      <span class="unseen">{title}:</span>{cells.length}/{capacity}
    </label>
    <Select
      label={t('workshop-tiles')}
      bare
      value={String(bench.at('deal', name, 'tiles') ?? '')}
      options={wordsFor(form, 'deal.tiles')}
      name={(tiles) => (tiles ? (wordLabel(form, 'deal.tiles', tiles) ?? tiles) : t('workshop-tiles.default'))}
      onchange={(tiles) => bench.set(['deal', name, 'tiles'], tiles, { path: ['deal', name, 'layout'], value: null })}
    />
    <Field {bench} path={['deal', name, 'facing']} message="workshop-facing" bare />
    <button
      class="button quiet"
      aria-label={t('workshop-remove', { what: title })}
      onclick={() => bench.set(['deal', name], null)}
    >
      <Icon name="close" />
    </button>
  </div>
{/each}
<div class="row">
  <button class="button" onclick={add}><Icon name="plus" />{t('workshop-add-spread')}</button>
  {#if form.spreads.length > 0}<button class="button" onclick={() => bench.dealAgain()}>
      <Icon name="die" />{t('workshop-deal-again')}
    </button>{/if}
</div>

<style>
  .spread {
    display: flex;
    gap: 4px;
    margin: -3px -4px;
    padding: 3px 0 3px 4px;
    border-radius: 12px;
    font-size: 0.875rem;
  }

  .chosen {
    background: var(--sunken);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 4.6em;
    font-variant-numeric: tabular-nums;
    cursor: pointer;
  }

  input {
    margin: 0;
  }

  .spread :global(select) {
    padding-inline: 4px 0;
  }
</style>
