<!-- @component The crowns and coins with which dealt tiles start. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { wordLabel } from './choices';
  import Fold from './Fold.svelte';
  import Select from './Select.svelte';
  import Tick from './Tick.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
</script>

<Fold title={t('workshop-marks')} startsOpen={form.spreads.some((spread) => spread.is_crowned || spread.claimed_by)}>
  {#each form.spreads as { name }, index (name)}
    {const tiles = $derived(wordLabel(form, 'deal.tiles', String(bench.at('deal', name, 'tiles'))))}
    <fieldset>
      <legend><b>{t('workshop-spread', { number: index + 1 })}{tiles && `: ${tiles}`}</b></legend>
      <div class="fields">
        <Select
          label={t('workshop-claimed-by')}
          value={String(bench.at('deal', name, 'claimed-by') ?? '')}
          options={['', ...form.seats.map((_, seat) => String(seat + 1))]}
          name={(seat) => (seat ? t('workshop-whom.seat', { seat }) : t('workshop-claimed-by.default'))}
          onchange={(seat) => bench.set(['deal', name, 'claimed-by'], Number(seat) || null)}
        />
        <Tick {bench} path={['deal', name, 'crowned']} message="workshop-crowned" />
      </div>
    </fieldset>
  {/each}
</Fold>

<style>
  .fields {
    align-items: end;
  }
</style>
