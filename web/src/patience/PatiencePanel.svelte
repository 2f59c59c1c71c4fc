<!-- @component The solver's card: its verdict, and the buttons that go with it. -->
<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Patience } from './patience.svelte';
  import Verdict from './Verdict.svelte';

  const { patience, wide }: { patience: Patience; wide: boolean } = $props();
  const { stage, advisor } = $derived(patience);
  const isLost = $derived(
    stage.view.result ? stage.view.cause !== 'solved' : patience.showsVerdict && advisor.outlook?.is === 'lost',
  );

  // One button changes its job, so that the keyboard's focus stays on it.
  const main: { icon: IconName; words: `patience-${'stop' | 'back' | 'solution'}`; isOn: boolean; deed: () => void } =
    $derived.by(() => {
      if (patience.isShowing) return { icon: 'stop', words: 'patience-stop', isOn: true, deed: () => patience.stop() };
      if (isLost)
        return { icon: 'first', words: 'patience-back', isOn: patience.canRewind, deed: () => patience.goBack() };
      return { icon: 'play', words: 'patience-solution', isOn: patience.canAsk, deed: () => patience.showSolution() };
    });
</script>

<section class={['card', { wide }]} aria-label={t('patience-panel')}>
  <Verdict {patience} {wide} />
  <div class="buttons">
    <button
      class={['button', 'main', { tonal: isLost && main.isOn }]}
      aria-label={t(`${main.words}.full`)}
      disabled={!main.isOn}
      onclick={main.deed}
    >
      <Icon name={main.icon} /><span>{t(wide ? `${main.words}.full` : main.words)}</span>
    </button>
    <button class="button" disabled={!patience.canRewind} onclick={() => patience.restart()}>
      <Icon name="rotate" /><span>{t('patience-restart')}</span>
    </button>
    <button class="button" role="switch" aria-checked={advisor.isWatching} onclick={() => patience.switchVerdict()}>
      <Icon name={advisor.isWatching ? 'eye' : 'eye-shut'} /><span>{t('patience-verdict')}</span>
    </button>
  </div>
</section>

{#if patience.awaitsForfeit}
  <Confirm
    title={t('patience-forfeit')}
    text={t('patience-forfeit.about')}
    yes={t('patience-forfeit.yes')}
    no={t('patience-leave.no')}
    onconfirm={() => patience.showSolution(true)}
    onclose={() => (patience.awaitsForfeit = false)}
  />
{:else if patience.awaitsLeave}
  <Confirm
    title={t('patience-leave')}
    text={t('patience-leave.about')}
    yes={t('patience-leave.yes')}
    no={t('patience-leave.no')}
    onconfirm={patience.awaitsLeave}
    onclose={() => (patience.awaitsLeave = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 0 0 0 6px;
  }

  .buttons {
    display: flex;
    gap: 2px;
  }

  section:not(.wide) {
    font-size: clamp(0.75rem, 1.9dvh, 1rem);
    line-height: 1.1;
  }

  section:not(.wide) .button {
    flex-direction: column;
    gap: 0;
    padding: 0 2px;
    font-size: 1.15em;
  }

  section:not(.wide) .button:not(.tonal) {
    border-color: transparent;
  }

  section:not(.wide) span {
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .wide {
    flex-direction: column;
    align-items: stretch;
    gap: 6px;
    padding: 8px 12px 10px;
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .wide .buttons {
    flex-wrap: wrap;
    gap: 6px;
  }

  .wide .button {
    flex: auto;
    min-height: 36px;
    padding-inline: 6px;
  }

  .wide .main {
    flex-basis: 100%;
  }
</style>
