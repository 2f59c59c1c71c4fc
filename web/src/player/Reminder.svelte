<!-- @component On the home page, and only when it matters: that things could be lost, or have been put away. -->
<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import { sync } from '../api/sync.svelte';
  import { listedGames } from '../history/games';
  import { href } from '../navigation/address';
  import Notice from '../online/Notice.svelte';
  import { dailies } from '../patience/dailies';
  import { changeSettings, settings } from '../storage/settings';
  import { t } from '../words/words.svelte';
  import { savedGames } from '../workshop/saved-games';

  const hasSomethingToLose = $derived(
    listedGames().filter(({ begun }) => begun).length >= 3 || savedGames.value.length > 0 || dailies.value.some(({ solved }) => solved),
  );
  const dismiss = (): void => changeSettings({ warnedOfLoss: true });
</script>

{#if !backend.online && hasSomethingToLose && !settings.value.warnedOfLoss}
  <div class="screen">
    <Notice text={t('player-reminder')}>
      <a class="button primary" href={href('player')} onclick={dismiss}>{t('player-reminder.how')}</a>
      <button class="button" onclick={dismiss}>{t('online-dismiss')}</button>
    </Notice>
  </div>
{:else if sync.wasSignedOut}
  <div class="screen">
    <Notice text={t('player-signed-out')}><button class="button" onclick={() => (sync.wasSignedOut = false)}>{t('online-dismiss')}</button></Notice>
  </div>
{:else if Problem.has(sync.problem, 'player-full') || Problem.has(sync.problem, 'no-player')}
  <div class="screen"><Notice urgent text={explain(sync.problem)} /></div>
{/if}

<style>
  .screen {
    padding-bottom: 0;
  }
</style>
