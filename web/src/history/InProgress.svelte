<!-- @component The games that wait to be finished: all in which others wait for the player, and then the last played. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { backend } from '../api';
  import { sync } from '../api/sync.svelte';
  import { href } from '../navigation/address';
  import { t } from '../words/words.svelte';
  import { listedGames } from './games';
  import { isAwaited, Progress } from './progress.svelte';
  import Unfinished from './Unfinished.svelte';

  /** With `onmore`, the rest are shown here; without, on the screen of past games. */
  const { most, onmore }: { most: number; onmore?: () => void } = $props();
  /** How often it looks for news while in sight, in milliseconds. */
  const POLL = 15_000;
  /** Older online games than these are looked up only when they are shown. */
  const MOST_FOLLOWED = 100;

  const progress = new Progress();
  const unfinished = $derived(listedGames().filter(({ outcome }) => outcome === null));
  // An invitation is out of sight while its table is full, since a seat may yet be freed.
  const waiting = $derived(unfinished.filter((game) => !game.invited || progress.of(game).status !== 'unseated'));
  const online = $derived(unfinished.filter((game) => game.online).slice(0, MOST_FOLLOWED));
  const urgent = $derived(online.filter((game) => isAwaited(progress.of(game).status)));
  const shown = $derived([...new Set([...urgent, ...waiting])].slice(0, Math.max(most, urgent.length)));
  const asked: Record<string, true> = {};

  $effect(() => {
    for (const game of [...shown, ...online]) {
      if (!asked[game.id]) untrack(() => progress.refresh(game));
      asked[game.id] = true;
    }
  });

  function poll(): void {
    if (document.hidden || !backend.online) return;
    void sync.soon();
    for (const game of online) void progress.refresh(game);
  }

  onMount(() => {
    if (backend.online) void sync.soon();
    const timer = setInterval(poll, POLL);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={poll} />

{#if waiting.length > 0}
  <section class="stack" aria-labelledby="in-progress">
    <div class="row heading">
      <h2 id="in-progress">{t('in-progress')}</h2>
      {#if waiting.length > shown.length && !onmore}<a href={href('history')}>{t('in-progress.all', { count: waiting.length })}</a>{/if}
    </div>
    <ul class="cards">
      {#each shown as game (game.id)}<Unfinished {game} {...progress.of(game)} />{/each}
    </ul>
    {#if waiting.length > shown.length && onmore}<div><button class="button" onclick={onmore}>{t('show-more')}</button></div>{/if}
  </section>
{/if}
