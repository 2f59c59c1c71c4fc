<!-- @component A scrap of the outline that marks the goal on the board, to tie it to the goal in words. -->
<script lang="ts">
  import { seatColour } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';

  const { stage }: { stage: Stage } = $props();
</script>

{#if stage.outline.sides[stage.viewer - 1]?.goal.length}
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <rect class="casing" x="2" y="2" width="20" height="20" />
    <rect class="dashes" x="2" y="2" width="20" height="20" stroke={seatColour(stage.outline, stage.viewer)} />
  </svg>
{/if}

<style>
  svg {
    width: 1em;
    height: 1em;
    margin-right: 0.35em;
    stroke-width: 4;
    vertical-align: -0.15em;
  }

  .casing {
    fill: var(--edge-light);
    stroke: #fffdf6;
  }

  .dashes {
    fill: none;
    stroke-dasharray: 12 8;
    stroke-dashoffset: 6;
  }
</style>
