<!-- @component The button that takes a game off the list, once that is confirmed. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import { titleOf } from './describe';
  import { forgetGame } from './games';
  import type { Summary } from './summary';

  const { game }: { game: Summary } = $props();
  const title = $derived(titleOf(game));
  let isAsking = $state(false);
</script>

<div>
  <button class="button quiet" aria-label={t('forget.label', { title })} onclick={() => (isAsking = true)}><Icon name="close" /></button>
  {#if isAsking}
    <Dialog title={t('forget')} onclose={() => (isAsking = false)}>
      <p>{t(game.outcome ? 'forget.finished' : 'forget.unfinished', { title })}</p>
      <div class="row">
        <button class="button primary" onclick={() => forgetGame(game.id)}>{t('forget.confirm')}</button>
        <button class="button" onclick={() => (isAsking = false)}>{t('forget.keep')}</button>
      </div>
    </Dialog>
  {/if}
</div>

<style>
  .quiet {
    position: relative;
    color: var(--ink-soft);
  }
</style>
