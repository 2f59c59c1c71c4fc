<!-- @component A seat's number, over the look of the tiles that it owns. -->
<script lang="ts">
  import type { Side } from '../api/wire';
  import '../board/art';
  import { dyeOfSide } from '../board/face';
  import { faceInUse } from '../board/face-context';
  import SideSign from '../board/SideSign.svelte';
  import { listed, t } from '../words/words.svelte';

  const { seat, side }: { seat: number; side: Side | undefined } = $props();
  const colours = $derived(side?.colours.slice(0, 2) ?? []);
  const face = faceInUse();
</script>

<span class="badge">
  {seat}
  {#if side && dyeOfSide(face(), side)}
    <SideSign face={face()} {side} />
  {:else if colours.length > 0}
    <svg
      viewBox="-25 -25 {24 + colours.length * 26} 50"
      role="img"
      aria-label={listed(colours.map((group) => t('board-colour', { group })))}
    >
      {#each colours as group, index (group)}<use href="#tile-emblem-{group}" x={index * 26} />{/each}
    </svg>
  {/if}
</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: 32px;
    height: 32px;
    padding: 0 8px;
    border-radius: 16px;
    background: var(--sunken);
    color: var(--ink);
    font-weight: 700;
  }

  svg {
    height: 20px;
  }
</style>
