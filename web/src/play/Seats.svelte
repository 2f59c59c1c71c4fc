<!-- @component Everyone at the table: who is to move, scores and hands. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import SeatCard from './SeatCard.svelte';
  import type { Stage } from './stage.svelte';

  const { stage, wide }: { stage: Stage; wide: boolean } = $props();
  const count = $derived(stage.view.seats.length);
  const columns = $derived(wide ? (count > 3 ? 2 : 1) : count > 4 ? Math.ceil(count / 2) : count);
</script>

{#if count > 1 || stage.outline.score?.best === 'fewest' && stage.outline.score.count !== 'hand' || stage.view.clock}
  <ul style:--columns={columns} aria-label={t('play-seats')}>
    {#each stage.view.seats.keys() as index (index)}
      <SeatCard {stage} seat={index + 1} size={wide ? (count > 3 ? 'medium' : 'large') : count > 2 ? 'small' : 'medium'} />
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
