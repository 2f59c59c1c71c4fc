<!-- @component Whose move it is, what can be done now or why it could not, and the moves that are buttons. -->
<script lang="ts">
  import { refusal } from '../stage/move-words';
  import type { Stage } from '../stage/stage.svelte';
  import { heading, instruction, narrate, warnings } from '../stage/wording';
  import { t } from '../words/words.svelte';
  import MoveButtons from './MoveButtons.svelte';

  const { stage, wide, toBoard }: { stage: Stage; wide: boolean; toBoard: () => void } = $props();
  const { picker, scene, trouble } = $derived(stage);
  const isRefused = $derived(trouble !== undefined);
  /** What the page did for the player since their last own move. */
  const done = $derived.by(() => {
    const own = stage.recent.findLast(({ last }) => last && stage.sitting.seats.includes(last.seat));
    return own && stage.forced.includes(own.ply) && !stage.playback.isBrowsing ? own : undefined;
  });
  const news = $derived.by(() => {
    if (stage.undone > 1 && !stage.outline.patience && !picker?.awaitsConfirmation)
      return t('play-undone', { count: stage.undone });
    if (!picker) return narrate(stage, scene);
    if (picker.awaitsConfirmation) return '';
    if (done?.last?.move === 'draw') return done.ply === scene.ply ? t('play-drawn') : '';
    // A phone has room only for what the board does not show plainly.
    const isNotable = scene.last?.move === 'pass' || (scene.last?.taken && picker.source === undefined);
    return done || wide || isNotable ? narrate(stage, done ?? scene) : '';
  });
  /** Whether it goes without saying whose move it is. */
  const isObvious = $derived(
    picker ? picker.awaitsConfirmation : !stage.playback.isBrowsing && scene.last?.seat === scene.seat,
  );
</script>

<div class={['prompt', { wide, mine: picker, refused: isRefused }]}>
  <div class="words">
    <div role="status">
      {#if isRefused}
        {#if wide}<p class="whose">{heading(stage)}</p>{/if}
        <p class="problem">{refusal(stage.outline, trouble?.error)}</p>
      {:else}
        {#if wide || !isObvious}<p class={['whose', { followed: picker || news || warnings(stage).length > 0 }]}>
            {heading(stage)}
          </p>{/if}
        {#if picker}<p>{instruction(picker)}</p>{/if}
        {#each warnings(stage) as warning (warning)}<p class="warning">{warning}</p>{/each}
      {/if}
    </div>
    {#if news && !isRefused}<p class="news">{news}</p>{/if}
  </div>
  <MoveButtons {stage} {wide} {toBoard} />
</div>

<style>
  .prompt {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: clamp(46px, 8.3dvh, 80px);
    padding: 0 2px 0 6px;
    font-size: clamp(0.75rem, 2dvh, 1rem);
    line-height: 1.15;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }

  .mine {
    border-color: var(--active);
  }

  .refused {
    border-color: var(--danger);
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .prompt:not(.wide) .words * {
    display: inline;
  }

  .prompt:not(.wide) p::after {
    content: ' ';
  }

  .prompt:not(.wide) .followed::after {
    content: ' · ';
    color: var(--ink-soft);
  }

  .whose {
    font-weight: 700;
  }

  .warning {
    border-radius: 4px;
    background: var(--notice);
    font-weight: 600;
  }

  .news {
    color: var(--ink-soft);
  }

  .wide {
    flex-direction: column;
    align-items: stretch;
    min-height: 152px;
    padding: 9px 12px;
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .wide .whose {
    font-size: 1.0625rem;
  }

  .wide .warning {
    margin-top: 4px;
    padding: 3px 7px;
  }

  .wide .news {
    margin-top: 3px;
    font-size: 0.8125rem;
  }
</style>
