<!-- @component The way to a patience's deal of the day, with the player's streak and best result. -->
<script lang="ts">
  import type { RulesetEntry } from '../api/wire';
  import { href } from '../navigation/address';
  import { go } from '../navigation/router.svelte';
  import { fullTitle } from '../rules/names';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { dailies, dailyOn } from './dailies';
  import { dayOf } from './daily-results';
  import { openDaily } from './tables';
  import { achievementsInWords } from './wording';

  const { ruleset }: { ruleset: RulesetEntry } = $props();
  const opening = new AsyncAction();
  let today = $state(dayOf(new Date()));
  const isSolved = $derived(dailyOn(ruleset.name, today)?.solved === true);
  const words = $derived(t(isSolved ? 'daily.solved' : 'daily'));
  const feats = $derived(achievementsInWords(dailies.value, ruleset.name, today));

  function refresh(): void {
    today = dayOf(new Date());
  }

  // Midnight may pass while the page is open.
  $effect(() => {
    const timer = setInterval(refresh, 10_000);
    return () => clearInterval(timer);
  });

  async function open(): Promise<void> {
    refresh();
    go(href('play', await openDaily(ruleset.name, today, ruleset.secrets)));
  }
</script>

<svelte:document onvisibilitychange={refresh} />

<div class="daily">
  <button type="button" class="button" aria-label="{words}: {fullTitle(ruleset.name)}" onclick={() => opening.run(open)}>
    <Icon name={isSolved ? 'check' : 'calendar'} />{words}
  </button>
  {#if feats}<p class="soft">{feats}</p>{/if}
  <Trouble problem={opening.problem} />
</div>

<style>
  .daily {
    display: grid;
    justify-items: start;
    gap: 3px;
    margin-top: 3px;
    font-size: 0.9375rem;
  }

  .button {
    padding-inline: 10px 12px;
  }

  p {
    font-size: 0.8125rem;
  }
</style>
