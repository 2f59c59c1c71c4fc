<!-- @component One rule of a game, and a tiny position in which to use it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { gameTitle } from '../rules/names';
  import type { Keys } from '../stage/keys';
  import SeatMark from '../stage/SeatMark.svelte';
  import type { Stage } from '../stage/stage.svelte';
  import { ALL_LESSONS } from '../start/lessons';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import SandboxScreen from './SandboxScreen.svelte';
  import { isMet, type Lesson } from './lessons';
  import type { Sandbox } from './sandbox';

  interface Props {
    game: string;
    number: number;
    count: number;
    lesson: Lesson;
    sandbox: Sandbox;
    next: () => void;
    /** Starts the game, and notes which lessons are not to come again. */
    play: (taught?: string) => void;
    /** `play` returns to a game that is under way. */
    leadsBack: boolean;
    children: Snippet;
  }

  const { game, number, count, lesson, sandbox, next, play, leadsBack, children: trouble }: Props = $props();
  const key = $derived(`lesson-${game}-${number}` as const);
  const resetting = new AsyncAction();
  let verdict = $state<'met' | 'astray'>();

  untrack(() => sandbox).onmove = (after) => {
    if (isMet(lesson.aim, after)) verdict = 'met';
    else if (after.seat === 1 && sandbox.moves.length < lesson.opening.length + lesson.answer.length) sandbox.unlock();
    else verdict = 'astray';
  };

  async function reset(): Promise<void> {
    await sandbox.goTo(lesson.opening, false);
    verdict = undefined;
  }

  /** Marks the answer's next move, after going back to where the answer starts if need be. */
  async function help(stage: Stage): Promise<void> {
    const made = sandbox.moves.slice(lesson.opening.length);
    const isOnTheWay = made.every((move, ply) => lesson.answer[ply] === move);
    if (!isOnTheWay) await reset();
    stage.suggest(lesson.answer[isOnTheWay ? made.length : 0], sandbox.moves.length);
  }

  const keys = (stage: Stage): Keys => ({
    u: () => resetting.run(reset),
    h: () => verdict === 'met' || resetting.run(() => help(stage)),
  });

  function remark({ picker }: Stage): { words: string; mood?: 'good' | 'bad' } | undefined {
    if (verdict) return { words: t(`lessons-${verdict}`), mood: verdict === 'met' ? 'good' : 'bad' };
    return picker?.awaitsConfirmation ? undefined : { words: t(`${key}.task`) };
  }
</script>

<SandboxScreen {sandbox} {remark} {keys}>
  {#snippet head(stage)}
    <h1>{gameTitle(game)} <small class="soft">{t('learn-progress', { number, count })}</small></h1>
    <p>{t(key)}</p>
    {#if stage.view.standings[0]?.tiles.length && !stage.outline.patience}<p class="yours soft">
        <SeatMark {stage} seat={1} />{t('lessons-yours')}
      </p>{/if}
  {/snippet}
  {#snippet children(stage)}
    {@render trouble()}
    <Trouble problem={resetting.problem} />
    <div class="actions">
      {#if verdict === 'met'}
        <button class="button primary" onclick={() => (number < count ? next() : play())}>
          {t(number < count ? 'learn-next' : leadsBack ? 'lessons-back' : 'new-start')}
        </button>
      {:else if verdict === 'astray'}
        <button class="button primary" onclick={() => resetting.run(reset)}>{t('try-again')}</button>
      {:else}
        <button class="button" onclick={() => resetting.run(() => help(stage))}>{t('learn-show')}</button>
      {/if}
      {#if !leadsBack || verdict !== 'met' || number < count}
        <button class="button quiet underlined" data-skip onclick={() => play()}>
          {t(leadsBack ? 'lessons-back' : 'lessons-skip')}
        </button>
      {/if}
      {#if !leadsBack}<button class="button quiet underlined" onclick={() => play(ALL_LESSONS)}>
          {t('lessons-skip.all')}
        </button>{/if}
    </div>
  {/snippet}
</SandboxScreen>

<style>
  small {
    font:
      400 max(12px, 0.6em) system-ui,
      sans-serif;
    white-space: nowrap;
  }

  .yours {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  .actions {
    display: flex;
    gap: 2px;
  }

  .button:first-child {
    flex: 1 0 auto;
  }

  .button.quiet {
    padding-inline: 6px;
    font-size: max(12px, 0.9em);
  }
</style>
