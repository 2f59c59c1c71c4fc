<!-- @component The card of one of the manual's games. -->
<script lang="ts">
  import type { RulesetEntry } from '../api/wire';
  import { levelBeaten } from '../history/beaten.svelte';
  import Daily from '../patience/Daily.svelte';
  import { fullTitle, gameGoal, splitName } from '../rules/names';
  import Caveat from '../start/Caveat.svelte';
  import Notes from '../start/Notes.svelte';
  import { quickPlan } from '../start/start';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import Card from './Card.svelte';

  /** `why` recommends it to a newcomer, who then gets a gentle deal of a patience. */
  const { ruleset, players, why }: { ruleset: RulesetEntry; players?: number; why?: string } = $props();
  const { name, board, area, goal, stocks } = $derived(ruleset);
  const plan = $derived({ ...quickPlan(ruleset, players), ...(why && ruleset.most_seats === 1 && { dealing: 'gentle' as const }) });
  const beaten = $derived(levelBeaten(name));
</script>

<Card
  {name}
  caption={why ?? t('game-number', { number: splitName(name).game })}
  title={fullTitle(name)}
  goal={gameGoal(name)}
  picture={{ tiles: board, area, goal, stocks }}
  {plan}
  hasCompany={ruleset.most_seats > 1}
  keepsSeats={Boolean(players)}
  isFeatured={why !== undefined}
>
  <Notes {ruleset} />
  {#if beaten}<p class="beaten"><Icon name="check" /> {t('card-beaten', { level: beaten })}</p>{/if}
  {#if ruleset.most_seats === 1}<Daily {ruleset} />{/if}
  {#snippet foot()}
    <!-- A newcomer's first cards stay plain. The same game among all the others has the caveat. -->
    {#if ruleset.profile && !why}<Caveat profile={ruleset.profile} evenDeals={ruleset.even_deals} {plan} />{/if}
  {/snippet}
</Card>

<style>
  .beaten {
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
