<!-- @component One game, or a match of several. -->
<script lang="ts">
  import type { MatchPlan, Outline } from '../api/wire';
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words/words.svelte';
  import type { Plan } from './plan';
  import { isPairable } from './start';

  const { plan, outline, onchange }: { plan: Plan; outline: Outline; onchange: (change: Partial<Plan>) => void } =
    $props();

  type Kind = 'single' | 'deals' | 'total' | 'pair';
  const BOUNDS = { deals: { min: 2, max: 100 }, total: { min: 1, max: 10_000 } };

  function kindOf(match: MatchPlan): Kind {
    if (match === 'pair') return match;
    return 'total' in match ? 'total' : match.deals > 1 ? 'deals' : 'single';
  }

  const match = $derived(plan.match ?? outline.match_plan ?? { deals: 1 });
  const kind = $derived(kindOf(match));
  const kinds: Kind[] = $derived([
    'single',
    'deals',
    'total',
    ...(isPairable(plan.seats.length, outline) ? (['pair'] as const) : []),
  ]);

  function choose(kind: Kind): void {
    // Everyone leads equally often.
    const usual = {
      single: { deals: 1 },
      deals: { deals: plan.seats.length > 2 ? plan.seats.length : 4 },
      total: { total: 3 },
      pair: 'pair',
    } as const;
    onchange({ match: outline.match_plan && kindOf(outline.match_plan) === kind ? undefined : usual[kind] });
  }

  function type(field: HTMLInputElement): void {
    if (field.checkValidity())
      onchange({ match: kind === 'deals' ? { deals: field.valueAsNumber } : { total: field.valueAsNumber } });
  }
</script>

<div class="stack">
  <Choice
    legend={t('new-length')}
    options={kinds}
    value={kind}
    label={(option) => t(`new-length.${option}`)}
    onchange={choose}
  />
  {#if kind === 'deals' || kind === 'total'}
    <label class="row">
      {t(`new-length.${kind}-count`)}
      <input
        type="number"
        inputmode="numeric"
        required
        {...BOUNDS[kind]}
        value={Object.values(match)[0]}
        oninput={(event) => type(event.currentTarget)}
      />
    </label>
  {/if}
  {#if kind === 'pair'}
    <p class="soft">{t('new-length.pair-about')}</p>
  {:else if kind !== 'single' && outline.game}
    <p class="soft">{t(outline.patience ? 'new-length.patience-about' : 'new-length.about')}</p>
  {/if}
</div>

<style>
  input {
    width: 6em;
  }
</style>
