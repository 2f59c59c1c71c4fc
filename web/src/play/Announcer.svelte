<!-- @component Tells a screen reader of each move as it is shown, and of the tile about to be put down. -->
<script lang="ts">
  import type { Cell } from '../api/wire';
  import { describeTile } from '../board/tiles';
  import type { Stage } from '../stage/stage.svelte';
  import { narrate } from '../stage/wording';
  import { t, type Key } from '../words/words.svelte';

  const { stage }: { stage: Stage } = $props();
  const { picker } = $derived(stage);
  const aimed = $derived(picker?.aimed);
  const { taken = [], turned = [] } = $derived({ ...picker?.choices.aftermath(aimed?.move) });
</script>

{#snippet cells(message: Key, named: Cell[] = [])}
  {#if named.length > 0}<span>{t(message, { cells: named.join(', ') })}</span>{/if}
{/snippet}

<div class="unseen" role="log" aria-label={t('play-announcements')}>
  {#each stage.recent as scene (scene.ply)}
    <p>
      {narrate(stage, scene)}
      {#if scene.held}{describeTile(scene.held)}.{/if}
      {@render cells('play-cells.taken', scene.last?.taken)}
      {@render cells('play-cells.turned', scene.last?.turned)}
    </p>
  {/each}
</div>
<div class="unseen" aria-live="polite" aria-atomic="true">
  {#if picker && aimed}
    {const tile = $derived(aimed.facing && picker.choices.tile(aimed.source, aimed.facing))}
    {#if tile}{describeTile(tile)}.{/if}
    {@render cells('play-cells.will-take', taken)}
    {@render cells('play-cells.will-turn', turned)}
  {/if}
</div>

<style>
  div {
    top: 0;
  }
</style>
