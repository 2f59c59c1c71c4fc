<!-- @component Everyone at the table: who is to move, scores and hands. -->
<script lang="ts">
  import type { Stage } from '../stage/stage.svelte';
  import { t } from '../words/words.svelte';
  import SeatCard from './SeatCard.svelte';

  const { stage, wide }: { stage: Stage; wide: boolean } = $props();
  const count = $derived(stage.view.seats.length);
  /** Names and clocks need half of a phone's width each. */
  const isWordy = $derived(stage.view.clock !== null || stage.view.seats.some(({ name }) => name));
  const columns = $derived(
    wide ? (count > 3 ? 2 : 1) : isWordy ? Math.min(count, 2) : count > 4 ? Math.ceil(count / 2) : count,
  );
  /** Someone alone needs a card only for a clock, counters, or a score that the tray does not show. */
  const hasNews = $derived(
    count > 1 ||
      stage.view.match !== undefined ||
      stage.view.clock !== null ||
      stage.view.counters !== undefined ||
      (stage.outline.score?.count ?? 'hand') !== 'hand',
  );
</script>

{#if hasNews}
  <ul style:--columns={columns} aria-label={t('play-seats')}>
    {#each stage.view.seats.keys() as index (index)}
      <SeatCard
        {stage}
        seat={index + 1}
        size={wide ? (count > 3 ? 'roomy' : 'large') : count > 2 ? 'small' : 'medium'}
      />
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3em;
  }
</style>
