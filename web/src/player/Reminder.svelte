<!-- @component On the home page, once: that the player has something to lose, and how to keep it. -->
<script lang="ts">
  import { backend } from '../api';
  import { gameList } from '../history/list.svelte';
  import { href } from '../navigation/address';
  import Notice from '../online/Notice.svelte';
  import { dailies } from '../patience/dailies';
  import { changeSettings, settings } from '../storage/settings';
  import { t } from '../words/words.svelte';
  import { savedGames } from '../workshop/saved-games';
  import RecoveryLink from './RecoveryLink.svelte';

  const hasSomethingToLose = $derived(
    gameList.overview.hasSeveral || savedGames.value.length > 0 || dailies.value.some(({ solved }) => solved),
  );
  const dismiss = (): void => changeSettings({ warnedOfLoss: true });
  let isMaking = $state(false);
</script>

{#if hasSomethingToLose && !settings.value.warnedOfLoss}
  <div class="screen">
    <Notice text={t(backend.online ? 'player-reminder.online' : 'player-reminder')}>
      <div class="row">
        {#if backend.online}
          <button class="button primary" onclick={() => (isMaking = true)}>{t('recovery-link.make')}</button>
        {:else}
          <a class="button primary" href={href('player')} onclick={dismiss}>{t('player-reminder.how')}</a>
        {/if}
        <button class="button" onclick={dismiss}>{t('online-dismiss')}</button>
      </div>
    </Notice>
  </div>
{/if}
{#if isMaking}<RecoveryLink onclose={() => (isMaking = false)} />{/if}

<style>
  .screen {
    padding-bottom: 0;
  }
</style>
