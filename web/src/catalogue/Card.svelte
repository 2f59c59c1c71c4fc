<!-- @component A game to choose: one tap plays it, and a link leads to its rules and options. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { backend } from '../api';
  import DealPicture from '../start/DealPicture.svelte';
  import { planLink, type Plan } from '../start/plan';
  import { startGame } from '../start/start';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  interface Props {
    name: string;
    /** What stands over the title. */
    caption: string;
    title: string;
    goal: string | undefined;
    picture: ComponentProps<typeof DealPicture>;
    plan: Plan;
    hasCompany: boolean;
    /** The number of players was chosen, and goes on to the options. */
    keepsSeats: boolean;
    isFeatured?: boolean;
    children: Snippet;
    foot?: Snippet;
  }

  const { name, caption, title, goal, picture, plan, hasCompany, keepsSeats, isFeatured = false, children, foot }: Props = $props();
  const withFriends = $derived({ ...plan, online: backend.online, seats: plan.seats.map(() => 'open' as const) });
  const label = (key: string): string => `${t(key)}: ${title}`;
  const starting = new AsyncAction();
</script>

<li class={['card', { featured: isFeatured }]} data-game={name}>
  <DealPicture {...picture} />
  <div class="words">
    <p class="label">{caption}</p>
    <h3>{title}</h3>
    <p class="goal">{goal}</p>
    {@render children()}
  </div>
  <div class="stack foot">
    {@render foot?.()}
    <Trouble problem={starting.problem} />
    <div class="actions">
      <button class={['button', isFeatured ? 'primary' : 'tonal']} aria-label={label('card-play')} onclick={() => starting.run(() => startGame(plan))}>
        <Icon name="play" />{t('card-play')}
      </button>
      {#if hasCompany}
        <a class="button quiet underlined friends" href={planLink('new', withFriends)} aria-label={label('card-friends')}>{t('card-friends')}</a>
      {/if}
      <a class="button quiet underlined options" href={planLink('new', keepsSeats ? plan : { ...plan, seats: [] })} aria-label={label('card-options')}>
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
