<!-- @component What the lab found wrong with a ruleset, if anything, and a house rule that mends it. -->
<script lang="ts">
  import type { Profile, Remedy } from '../api/wire';
  import { gameTitle, HOUSE } from '../rules/names';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { listed, t } from '../words/words.svelte';
  import type { Plan } from './plan';
  import { startGame } from './start';

  /** The house rule is played by the company of `plan`. */
  const { profile, evenDeals, plan }: { profile: Profile; evenDeals: boolean; plan: Plan } = $props();
  const { flaws, favoured, remedy } = $derived(profile);
  const faults = $derived(flaws.map((flaw) => t(`caveat.${flaw}`, { seats: listed(favoured.map(String)), count: favoured.length })));
  const titleOf = ({ idea }: Remedy): string => `${gameTitle(plan.name)} · ${t(`remedy-${idea}`)}`;
  const starting = new AsyncAction();

  function play(remedy: Remedy): Promise<void> {
    // The file has no title, so that it can be given one in the player's language.
    const rules = `title = ${JSON.stringify(titleOf(remedy))}\n${remedy.rules}`;
    return starting.run(() => startGame({ ...plan, name: HOUSE }, { rules }));
  }
</script>

{#if flaws.length > 0}
  <div class="caveat">
    <p>
      {t('caveat', { faults: listed(faults) })}
      {#if evenDeals}{t('caveat.even')}{/if}
      {#if remedy}{t(evenDeals ? 'caveat.remedy-too' : 'caveat.remedy', { change: t(`remedy-${remedy.idea}.about`) })}{/if}
    </p>
    {#if remedy}
      <button type="button" class="button quiet underlined" aria-label="{t('caveat.play')}: {titleOf(remedy)}" onclick={() => play(remedy)}>
        <Icon name="play" />{t('caveat.play')}
      </button>
    {/if}
    <Trouble problem={starting.problem} />
  </div>
{/if}

<style>
  .caveat {
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  /* It stands above the link that covers a card. */
  .button {
    position: relative;
    z-index: 1;
    min-height: 32px;
    margin-left: -8px;
    font-weight: 600;
  }
</style>
