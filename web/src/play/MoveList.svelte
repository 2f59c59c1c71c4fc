<!-- @component The moves so far, turn by turn. Each leads to the position after it. -->
<script lang="ts">
  import type { Move } from '../api/wire';
  import SeatMark from '../stage/SeatMark.svelte';
  import type { Stage } from '../stage/stage.svelte';
  import { turnsOf } from '../stage/turns';
  import { moveName } from '../stage/wording';
  import { t } from '../words/words.svelte';

  const { stage, onjump }: { stage: Stage; onjump?: () => void } = $props();
  const { view, scene, playback } = $derived(stage);
  let list: HTMLElement;

  const turns = $derived(turnsOf(view, playback.horizon));

  /** A pass in a turn of several moves is named for what it did. */
  function nameOf(move: Move, ply: number): string {
    if (move === 'pass' && view.follow_ups.includes(ply)) return t('play-word.skip');
    return move === 'pass' && view.follow_ups.includes(ply - 1) ? t('play-word.end-turn') : moveName(move);
  }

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
    {#each turns as plies, index (index)}
      {const [first = 1] = $derived(plies)}
      <li>
        <span class="number">{first}</span>
        {#if view.seats.length > 1}<SeatMark {stage} seat={view.movers[first - 1] ?? 1} />{/if}
        <span>
          {#each plies as ply (ply)}
            {const move = $derived(view.moves[ply - 1])}
            <button
              data-ply={ply}
              tabindex={ply === Math.max(scene.ply, 1) ? 0 : -1}
              aria-current={ply === scene.ply}
              onclick={() => jump(ply)}
            >
              {move && nameOf(move, ply)}{#if stage.annotations[ply]}<b>{stage.annotations[ply]}</b>{/if}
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
    grid-template-columns: repeat(2, minmax(0, 1fr));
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
