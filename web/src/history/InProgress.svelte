<!-- @component The games that wait to be finished, the last played first. -->
<script lang="ts">
  import { href } from '../navigation/address';
  import { t } from '../words/words.svelte';
  import { games } from './games';
  import Unfinished from './Unfinished.svelte';

  /** With `onmore`, the rest are shown here; without, on the screen of past games. */
  const { most, onmore }: { most: number; onmore?: () => void } = $props();
  const waiting = $derived(games.value.filter(({ outcome }) => outcome === null));
</script>

{#if waiting.length > 0}
  <section class="stack" aria-labelledby="in-progress">
    <div class="row heading">
      <h2 id="in-progress">{t('in-progress')}</h2>
      {#if waiting.length > most && !onmore}<a href={href('history')}>{t('in-progress.all', { count: waiting.length })}</a>{/if}
    </div>
    <ul class="cards">
      {#each waiting.slice(0, most) as game (game.id)}<Unfinished {game} />{/each}
    </ul>
    {#if waiting.length > most && onmore}<div><button class="button" onclick={onmore}>{t('show-more')}</button></div>{/if}
  </section>
{/if}
