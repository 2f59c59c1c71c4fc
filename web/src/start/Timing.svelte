<!-- @component The pace and the clocks of an online table. -->
<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words/words.svelte';
  import Clocks from './Clocks.svelte';
  import type { Plan } from './plan';

  const { plan, onchange }: { plan: Plan; onchange: (change: Partial<Plan>) => void } = $props();
  const pace = $derived(plan.pace ?? 'live');
</script>

<div class="stack">
  <Choice
    legend={t('new-pace')}
    options={['live', 'slow'] as const}
    value={pace}
    label={(option) => t(`new-pace.${option}`)}
    onchange={(option) => onchange({ pace: option, clock: null })}
  />
  <p class="soft">{t(`new-pace.${pace}-about`)}</p>
</div>
{#key pace}<Clocks {pace} clock={plan.clock} onchange={(clock) => onchange({ clock })} />{/key}
