<!-- @component A game to choose: one tap plays it, and a link leads to its rules and options. -->
<script lang="ts">
  import { backend } from '../api';
  import type { RulesetEntry } from '../api/wire';
  import Daily from '../patience/Daily.svelte';
  import { fullTitle, gameGoal, splitName } from '../rules/names';
  import Caveat from '../start/Caveat.svelte';
  import DealPicture from '../start/DealPicture.svelte';
  import Notes from '../start/Notes.svelte';
  import { planLink } from '../start/plan';
  import { quickPlan, startGame } from '../start/start';
  import { Errand } from '../ui/errand.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  /** `why` recommends it. */
  const { ruleset, players, why }: { ruleset: RulesetEntry; players?: number; why?: string } = $props();
  const title = $derived(fullTitle(ruleset.name));
  const plan = $derived(quickPlan(ruleset, players));
  const withFriends = $derived({ ...plan, online: backend.online, seats: plan.seats.map(() => 'open' as const) });
  const label = (action: string): string => `${t(action)}: ${title}`;
  const starting = new Errand();
</script>

<li class={['card', { featured: why }]} data-game={ruleset.name}>
  <DealPicture tiles={ruleset.board} area={ruleset.area} goal={ruleset.goal} stocks={ruleset.stocks} />
  <div class="words">
    <p class="label">{why ?? t('game-number', { number: splitName(ruleset.name).game })}</p>
    <h3>{title}</h3>
    <p class="goal">{gameGoal(ruleset.name)}</p>
    <Notes {ruleset} />
    {#if ruleset.most_seats === 1}<Daily {ruleset} />{/if}
  </div>
  <div class="stack foot">
    {#if ruleset.profile}<Caveat profile={ruleset.profile} {plan} />{/if}
    <Trouble problem={starting.problem} />
    <div class="actions">
      <button class={['button', why ? 'primary' : 'tonal']} aria-label={label('card-play')} onclick={() => starting.run(() => startGame(plan))}>
        <Icon name="play" />{t('card-play')}
      </button>
      {#if ruleset.most_seats > 1}
        <a class="button quiet underlined friends" href={planLink('new', withFriends)} aria-label={label('card-friends')}>{t('card-friends')}</a>
      {/if}
      <a class="button quiet underlined options" href={planLink('new', players ? plan : { ...plan, seats: [] })} aria-label={label('card-options')}>
        {t('card-options')}
      </a>
    </div>
  </div>
</li>

<style>
  li {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: 1fr auto / 31% minmax(0, 1fr);
    align-items: start;
    gap: 10px 14px;
    padding: 12px;
    transition: box-shadow 0.15s;
  }

  li:hover {
    box-shadow: var(--shadow);
  }

  .featured {
    border-color: var(--line-strong);
  }

  .featured .label {
    color: var(--accent);
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 3px;
  }

  .label {
    font-size: 0.75rem;
  }

  h3 {
    font: 700 1.125rem/1.2 var(--serif);
  }

  .goal {
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .foot {
    grid-column: 1 / -1;
  }

  .actions {
    display: flex;
    gap: 2px;
    font-size: 0.875rem;
    white-space: nowrap;
  }

  button {
    gap: 4px;
    min-width: 31%;
    margin-right: 6px;
    padding-inline: 8px;
    font-size: 0.9375rem;
  }

  .button.quiet {
    padding-inline: 6px;
  }

  /* A tap anywhere else on the card leads to the rules. */
  .options::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  button,
  .friends {
    z-index: 1;
  }
</style>
