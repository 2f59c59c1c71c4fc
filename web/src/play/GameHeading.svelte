<!-- @component The game's name and its goal, which is always in sight. -->
<script lang="ts">
  import Title from '../navigation/Title.svelte';
  import HouseChanges from '../rules/HouseChanges.svelte';
  import { fullTitle, gameGoal, gameTitle, splitName, variantTitles } from '../rules/names';
  import { originOf } from '../rules/remedy';
  import { matchProgress } from '../stage/match';
  import type { Stage } from '../stage/stage.svelte';
  import { t } from '../words/words.svelte';
  import GoalSign from './GoalSign.svelte';

  const { stage, wide }: { stage: Stage; wide: boolean } = $props();
  const { game, title, patience, sides } = $derived(stage.outline);
  const name = $derived(game ? gameTitle(game) : (title ?? gameTitle(null)));
  const origin = originOf(() => stage.outline);
  const { name: builtIn, remedy } = $derived({ ...origin() });
  const kind = $derived(patience ? t('play-patience') : t('play-players', { count: sides.length }));
  const number = $derived(builtIn ? t('game-number', { number: splitName(builtIn).game }) : t('house-game'));
</script>

<Title text={game ? fullTitle(game) : name} />
<div class={['heading', { wide }]}>
  {#if wide}<p class="soft">{[number, kind, ...variantTitles(game)].join(' · ')}</p>{/if}
  <h1>{name}</h1>
  {#if stage.view.match && !wide}
    <span>{matchProgress(stage.view.match)}</span>
  {:else if builtIn}
    <div class="goal">
      {#if wide}<h2 class="label">{t('rules-goal')}</h2>{/if}
      <p><GoalSign {stage} />{gameGoal(builtIn, remedy)}</p>
    </div>
  {:else if builtIn === null && !wide}
    <HouseChanges text={stage.outline.rules} brief />
  {/if}
</div>

<style>
  .heading {
    padding: 0 4px;
    overflow-wrap: anywhere;
  }

  h1 {
    display: inline;
    margin-right: 0.3em;
    font-size: 1.1em;
  }

  .goal,
  .goal p {
    display: inline;
  }

  .wide {
    position: sticky;
    top: -6px;
    z-index: 1;
    padding: 0 0 14px;
    background: var(--page);
  }

  .wide h1 {
    font-size: 1.65rem;
  }

  .wide .goal {
    display: grid;
    gap: 2px;
    margin-top: 12px;
    padding: 9px 12px;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 1rem;
    font-weight: 600;
  }

  /* The goal matters more than the name, which a screen reader still gets. */
  @media (orientation: portrait) and (max-height: 700px) {
    h1:has(+ .goal) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
    }
  }
</style>
