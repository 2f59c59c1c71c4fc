<!-- @component The hint or the review that was asked for, or how far its making has got. -->
<script lang="ts">
  import { moveName } from '../stage/wording';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import type { Coach } from './coach.svelte';
  import ReviewReport from './ReviewReport.svelte';
  import { reasonText } from './wording';

  const { coach }: { coach: Coach } = $props();
  const { stage, asked, hint, review, problem } = $derived(coach);
</script>

{#if asked === 'review' && review}
  <ReviewReport {stage} {review} close={() => coach.dismiss()} />
{:else if asked}
  <section class="card" aria-label={t(`coach-${asked}`)}>
    <div role="status">
      {#if problem}
        <Trouble {problem} retry={() => (asked === 'hint' ? coach.askForHint() : coach.askForReview())} />
      {:else if hint}
        <b>{moveName(hint.move)}</b>
        {reasonText(hint.why)}
      {:else if asked === 'hint'}
        <span class="soft">{t('coach-thinking')}</span>
      {:else}
        <label>{t('coach-review.working')}<progress value={coach.done}></progress></label>
      {/if}
    </div>
    {#if hint}
      <button class="button tonal" disabled={!stage.picker} onclick={() => stage.play(hint.move)}>
        {t('coach-play-it')}
      </button>
    {/if}
    <button class="button quiet" aria-label={t('coach-hide')} onclick={() => coach.dismiss()}>
      <Icon name="close" />
    </button>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.25em 0.25em 0.25em 0.85em;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  b {
    margin-right: 0.3em;
    white-space: nowrap;
  }

  progress {
    display: block;
    width: 100%;
  }
</style>
