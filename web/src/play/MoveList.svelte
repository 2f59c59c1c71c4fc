<!-- @component The moves so far, turn by turn. Each leads to the position after it. -->
<script lang="ts">
  import { partsOf } from '../api/moves';
  import type { Move, Seat } from '../api/wire';
  import SeatMark from '../stage/SeatMark.svelte';
  import type { Stage } from '../stage/stage.svelte';
  import { moveName } from '../stage/wording';
  import { t } from '../words/words.svelte';

  const { stage, onjump }: { stage: Stage; onjump?: () => void } = $props();
  const { view, scene, playback } = $derived(stage);
  let list: HTMLElement;

  const reveals = (move?: Move): boolean => move !== undefined && (move === 'draw' || partsOf(move).kind === 'open');

  /** A draw or an opening shares a turn with what is then done with the tile. */
  const turns = $derived.by(() => {
    const found: { seat: Seat; plies: number[] }[] = [];
    view.movers.slice(0, playback.horizon).forEach((seat, index) => {
      const open = found.at(-1);
      const goesOn = view.seats.length > 1 || reveals(view.moves[index - 1]);
      if (open?.seat === seat && goesOn) open.plies.push(index + 1);
      else found.push({ seat, plies: [index + 1] });
    });
    return found;
  });

  $effect(() => {
    const current = list.querySelector<HTMLElement>(`[data-ply="${scene.ply}"]`);
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  });

  function jump(ply: number): void {
    playback.goTo(ply);
    onjump?.();
  }
</script>

<div class="list" bind:this={list}>
  {#if turns.length === 0}<p class="soft">{t('play-no-moves')}</p>{/if}
  <ol aria-label={t('play-moves')}>
    {#each turns as { seat, plies }, index (index)}
      <li>
        <span class="number">{plies[0]}</span>
        {#if view.seats.length > 1}<SeatMark {stage} {seat} />{/if}
        <span>
          {#each plies as ply (ply)}
            {const move = $derived(view.moves[ply - 1])}
            <button
              data-ply={ply}
              tabindex={ply === Math.max(scene.ply, 1) ? 0 : -1}
              aria-current={ply === scene.ply}
              onclick={() => jump(ply)}
            >
              {move && moveName(move)}{#if stage.annotations[ply]}<b>{stage.annotations[ply]}</b>{/if}
            </button>
          {/each}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .list {
    position: relative;
    flex: 1 1 0;
    padding: 6px 4px;
    overflow-y: auto;
    scrollbar-width: thin;
    font-size: 0.875rem;
    --seat-mark: 13px;
  }

  p {
    padding: 2px 8px;
  }

  ol {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  li {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  .number {
    flex: none;
    width: 2.1em;
    margin-right: 2px;
    color: var(--ink-soft);
    font-size: 0.75rem;
    text-align: right;
  }

  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0 3px;
    border: 0;
    border-radius: 5px;
    background: none;
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current='true'] {
    background: var(--ink);
    color: var(--page);
  }
</style>
