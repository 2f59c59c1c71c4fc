<!-- @component Goes on with a match, once the others who are there have seen how the deal ended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MatchView } from '../api/wire';
  import { seatName } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import { listed, t } from '../words/words.svelte';

  const { stage, match }: { stage: Stage; match: MatchView } = $props();
  /** The table waits a minute for them, so asking again gets past anyone who has dozed off. */
  const ASK_AGAIN = 61_000;

  const isReady = $derived(stage.sitting.seats.some((seat) => match.ready.includes(seat)));
  const readers = $derived(
    stage.view.seats.flatMap(({ connected, bot, left }, index) =>
      connected && !bot && !left && !match.ready.includes(index + 1) ? seatName(stage, index + 1) : [],
    ),
  );
  const isAwaiting = $derived(readers.length > 0);
  const next = (): void => void stage.act({ do: 'next', deal: match.deal });

  $effect(() => {
    if (!isReady) return;
    const timer = setTimeout(() => untrack(next), isAwaiting ? ASK_AGAIN : 0);
    return () => clearTimeout(timer);
  });
</script>

<button class={['button', { primary: !isReady }]} onclick={next}>
  {isReady && isAwaiting ? t('match-next.waiting', { names: listed(readers) }) : t('match-next')}
</button>

<style>
  button {
    white-space: normal;
  }
</style>
