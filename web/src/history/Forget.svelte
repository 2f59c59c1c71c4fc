<!-- @component The button that takes a game off the list, once that is confirmed. -->
<script lang="ts">
  import { titleOf } from '../rules/names';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import { forgetGame } from './games';
  import type { Summary } from './summary';

  const { game }: { game: Summary } = $props();
  const title = $derived(titleOf(game));
  let isAsking = $state(false);
</script>

<div>
  <button class="button quiet" aria-label={t('forget.label', { title })} onclick={() => (isAsking = true)}><Icon name="close" /></button>
  {#if isAsking}
    <Confirm
      title={t('forget')}
      text={t(game.outcome ? 'forget.finished' : 'forget.unfinished', { title })}
      yes={t('forget.confirm')}
      no={t('forget.keep')}
      onconfirm={() => forgetGame(game.id)}
      onclose={() => (isAsking = false)}
    />
  {/if}
</div>

<style>
  .quiet {
    position: relative;
    color: var(--ink-soft);
  }
</style>
