<!-- @component A game to choose: one tap plays it, and a link leads to its rules and options. -->
<script lang="ts">
  import type { RulesetEntry } from '../api/wire';
  import { fullTitle, gameGoal, splitName } from '../rules/names';
  import DealPicture from '../start/DealPicture.svelte';
  import { planLink } from '../start/plan';
  import { quickPlan, startGame } from '../start/start';
  import { Errand } from '../ui/answer.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import Notes from './Notes.svelte';

  /** `why` recommends it. */
  const { ruleset, players, why }: { ruleset: RulesetEntry; players?: number; why?: string } = $props();
  const title = $derived(fullTitle(ruleset.name));
  const plan = $derived(quickPlan(ruleset, players));
  const starting = new Errand();
</script>

<li class={['card', { featured: why }]} data-game={ruleset.name}>
  <DealPicture tiles={ruleset.board} area={ruleset.area} goal={ruleset.goal} stocks={ruleset.stocks} />
  <div class="words">
    <p class="label">{why ?? t('game-number', { number: splitName(ruleset.name).game })}</p>
    <h3>{title}</h3>
    <p class="goal">{gameGoal(ruleset.name)}</p>
    <Notes {ruleset} />
    <Trouble problem={starting.problem} />
    <div class="row actions">
      <button class={['button', why ? 'primary' : 'tonal']} aria-label={t('card-play.label', { title })} onclick={() => starting.run(() => startGame(plan))}>
        <Icon name="play" />{t('card-play')}
      </button>
      <a class="button quiet" href={planLink('new', players ? plan : { ...plan, seats: [] })} aria-label={t('card-options.label', { title })}>
        {t('card-options')}
      </a>
    </div>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 32% minmax(0, 1fr);
    align-items: start;
    gap: 14px;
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
    height: 100%;
  }

  .label {
    font-size: 0.6875rem;
  }

  h3 {
    font: 700 1.125rem/1.2 var(--serif);
  }

  .goal {
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .actions {
    gap: 4px;
    margin-top: auto;
    padding-top: 7px;
    font-size: 0.9375rem;
  }

  .actions button {
    padding-inline: 10px 12px;
  }

  .actions a {
    text-decoration: underline var(--line-strong);
    text-underline-offset: 4px;
  }
</style>
