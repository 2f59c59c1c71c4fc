<!-- @component Tells a screen reader of each move as it is shown, and of the tile about to be put down. -->
<script lang="ts">
  import { cellsOf } from '../api/moves';
  import type { Cell, Scene } from '../api/wire';
  import { describeTile } from '../board/describe';
  import { faceInUse } from '../board/face-context';
  import type { Stage } from '../stage/stage.svelte';
  import { narrate } from '../stage/wording';
  import { t, type Key } from '../words/words.svelte';

  const { stage }: { stage: Stage } = $props();
  const { picker } = $derived(stage);
  const aimed = $derived(picker?.aimed);
  const { taken, turned, won } = $derived({ ...picker?.choices.aftermath(aimed?.move) });
  const face = faceInUse();

  /** The tile whose face a move has shown. */
  function shownBy({ held, last, board }: Scene): string {
    const [cell] = last?.action === 'reveal' || last?.action === 'lay-from-stock' ? cellsOf(last.move) : [];
    const tile = held ?? last?.glimpsed ?? (cell && (last?.action === 'reveal' || face().hasDigits) && board[cell]);
    return tile ? `${describeTile(tile, face())}.` : '';
  }
</script>

{#snippet cells(message: Key, named: Cell[] = [])}
  {#if named.length > 0}<span>{t(message, { cells: named.join(', ') })}</span>{/if}
{/snippet}

<div class="unseen" role="log" aria-label={t('play-announcements')}>
  {#each stage.recent as scene (scene.ply)}
    <p>
      {narrate(stage, scene)}
      {shownBy(scene)}
      {@render cells('play-cells.taken', scene.last?.taken)}
      {@render cells('play-cells.turned', scene.last?.turned)}
      {@render cells('play-cells.won', scene.last?.won)}
      {@render cells('play-cells.rotated', scene.last?.rotated)}
    </p>
  {/each}
</div>
<div class="unseen" aria-live="polite" aria-atomic="true">
  {#if picker && aimed}
    {const tile = $derived(aimed.facing && picker.choices.tile(aimed.source, aimed.facing))}
    {#if tile}{describeTile(tile, face())}.{:else if aimed.facing && picker.ways.length > 1}{t('board-facing', {
        facing: aimed.facing,
      })}.{/if}
    {@render cells('play-cells.will-take', taken)}
    {@render cells('play-cells.will-turn', turned)}
    {@render cells('play-cells.will-win', won)}
  {/if}
</div>

<style>
  div {
    top: 0;
  }
</style>
