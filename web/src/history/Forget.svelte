<!-- @component The button that takes a game off the list, once that is confirmed. -->
<script lang="ts">
  import type { Entry } from '../api/wire';
  import { titleOf } from '../rules/names';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { gameList } from './list.svelte';

  const { game }: { game: Entry } = $props();
  const title = $derived(titleOf(game));
  const removing = new AsyncAction();
  let isAsking = $state(false);
</script>

<div>
  <button class="button quiet" aria-label={t('forget.label', { title })} onclick={() => (isAsking = true)}>
    <Icon name="close" />
  </button>
  {#if isAsking}
    <Confirm
      title={t('forget')}
      text={t(game.outcome ? 'forget.finished' : 'forget.unfinished', { title })}
      yes={t('forget.confirm')}
      no={t('forget.keep')}
      onconfirm={() => removing.run(() => gameList.setRemoved(game.id, true))}
      onclose={() => (isAsking = false)}
    >
      <Trouble problem={removing.problem} />
    </Confirm>
  {/if}
</div>

<style>
  .quiet {
    position: relative;
    color: var(--ink-soft);
  }
</style>
