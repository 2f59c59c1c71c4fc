<!-- @component Where the deal comes from. -->
<script lang="ts">
  import type { Outline } from '../api/wire';
  import Choice from '../ui/Choice.svelte';
  import { optional, t } from '../words/words.svelte';
  import { parseSeed, randomSeed, type Plan } from './plan';
  import { dealingsFor } from './start';

  const { plan, outline, onchange }: { plan: Plan; outline: Outline; onchange: (change: Partial<Plan>) => void } =
    $props();
  const id = $props.id();
  const isPatience = $derived(plan.seats.length === 1);
  const isBad = $derived(parseSeed(plan.seed) === undefined);
  const usual = $derived(outline.even_deals ? 'even' : 'shuffled');
  const meaning = (dealing: Plan['dealing']): 'shuffled' | 'even' | 'seed' | 'arranged' =>
    dealing === 'any' || dealing === 'gentle' ? 'shuffled' : dealing === 'usual' ? usual : dealing;
</script>

<div class="stack">
  <Choice
    legend={t('new-deal')}
    options={dealingsFor(plan.seats.length, outline)}
    value={plan.dealing}
    label={(dealing) => (isPatience && optional(`patience-deal.${dealing}`)) || t(`new-deal.${meaning(dealing)}`)}
    onchange={(dealing) => onchange({ dealing, seed: String(randomSeed()) })}
  />
  {#if plan.dealing === 'seed'}
    <input
      type="text"
      inputmode="numeric"
      aria-label={t('new-seed')}
      aria-describedby={id}
      aria-invalid={isBad}
      value={plan.seed}
      oninput={(event) => onchange({ seed: event.currentTarget.value })}
    />
    <p {id} class={isBad ? 'problem' : 'soft'} aria-live="polite">
      {isBad ? t('new-seed.bad', { most: Number.MAX_SAFE_INTEGER.toString() }) : t('new-seed.about')}
    </p>
  {/if}
  {#if plan.dealing === 'gentle'}<p class="soft">{t('patience-deal.gentle-about')}</p>{/if}
  {#if meaning(plan.dealing) === 'even'}<p class="soft">{t('new-deal.even-about')}</p>{/if}
  {#if plan.online && (plan.dealing === 'seed' || plan.dealing === 'arranged')}<p class="soft">
      {t('new-deal.noticed')}
    </p>{/if}
</div>
