<!-- @component The buttons that are always at hand. On a phone, a child’s `<span class="wordy">` goes under its icon. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { canResign, canUndo } from '../stage/abilities';
  import type { Stage } from '../stage/stage.svelte';
  import { resigning } from '../stage/wording';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { DialogName } from './Dialogs.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    stage: Stage;
    wide: boolean;
    open: (dialog: DialogName) => void;
    children?: Snippet;
  }

  const { stage, wide, open, children }: Props = $props();
</script>

<div class={['toolbar', { wide }]}>
  {#if stage.sitting.seats.length > 0 && !stage.outline.secret_hands}
    <button
      class="button"
      data-repeat={stage.outline.patience || undefined}
      disabled={!canUndo(stage)}
      onclick={() => stage.undo()}
    >
      <Icon name="undo" /><span class="wordy">{t('play-undo')}</span>
    </button>
  {/if}
  {@render children?.()}
  {#if !wide}
    <Stepper {stage} />
    <button class="button" onclick={() => open('rules')}>
      <Icon name="book" /><span class="wordy">{t('play-rules')}</span>
    </button>
    <button class="button" aria-label={t('play-more')} onclick={() => open('more')}><Icon name="more" /></button>
  {:else if canResign(stage)}
    <button class="button" onclick={() => open('resign')}>
      <Icon name="flag" />{t(resigning(stage))}
    </button>
  {/if}
</div>

<style>
  .toolbar {
    display: flex;
    flex: none;
    gap: 3px;
  }

  .toolbar > :global(.button) {
    position: relative;
    flex: 1 1 auto;
    padding-inline: 6px;
  }

  .wide {
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.9375rem;
  }

  .toolbar:not(.wide) > :global(.button) {
    flex-direction: column;
    gap: 0;
    padding: 0 2px;
    border-color: transparent;
    background: none;
    font-size: 1.15em;
  }

  .toolbar:not(.wide) :global(.wordy) {
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
