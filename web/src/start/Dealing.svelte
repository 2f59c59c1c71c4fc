<!-- @component Where the deal comes from. -->
<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { optional, t } from '../words/words.svelte';
  import { DEALINGS, parseSeed, randomSeed, type Plan } from './plan';

  const { plan, winnable, onchange }: { plan: Plan; winnable: boolean; onchange: (change: Partial<Plan>) => void } = $props();
  const id = $props.id();
  const isPatience = $derived(plan.seats.length === 1);
  const isBad = $derived(parseSeed(plan.seed) === undefined);
</script>

<div class="stack">
  <Choice
    legend={t('new-deal')}
    options={DEALINGS.filter((dealing) => (dealing === 'any' ? isPatience && !winnable : isPatience || dealing !== 'gentle'))}
    value={plan.dealing}
    label={(dealing) => (isPatience && optional(`patience-deal.${dealing}`)) || t(`new-deal.${dealing}`)}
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
  {#if plan.online && plan.dealing !== 'shuffled'}<p class="soft">{t('new-deal.noticed')}</p>{/if}
</div>
