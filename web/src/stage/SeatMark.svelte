<!-- @component A seat's sign: the dye or the emblem of its tiles, or a disc in its colour with its arrow or its number. -->
<script lang="ts">
  import type { Seat } from '../api/wire';
  import '../board/art';
  import Coin from '../board/Coin.svelte';
  import { dyeOfSide } from '../board/face';
  import { faceInUse } from '../board/face-context';
  import { quartersBetween } from '../board/geometry';
  import SideSign from '../board/SideSign.svelte';
  import { ownsByCoins } from '../board/tokens';
  import { participantAt, seatColour } from './seats';
  import type { Stage } from './stage.svelte';

  const { stage, seat }: { stage: Stage; seat: Seat } = $props();
  const side = $derived(stage.outline.sides[seat - 1]);
  const { forward = 'n', colours = [] } = $derived({ ...side });
  const transform = $derived(`rotate(${quartersBetween(stage.up, forward) * 90})`);
  const face = faceInUse();
</script>

{#if side && dyeOfSide(face(), side)}
  <SideSign face={face()} {side} up={stage.up} />
{:else}
  <svg viewBox="-24 -24 48 48" aria-hidden="true">
    {#if side && ownsByCoins(stage.outline, side)}
      <g transform="scale(1.12)"><Coin {side} isGold={false} /></g>
    {:else if colours.length === 1}
      <use href="#tile-emblem-{colours[0]}" {transform} />
    {:else}
      <circle r="23" fill={seatColour(stage, seat)} />
      {#if stage.outline.arrows_matter || colours.length > 0}<use href="#tile-arrow" {transform} />{:else}<text y="11">
          {participantAt(stage, seat)}
        </text>{/if}
    {/if}
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: var(--seat-mark, 1.35em);
    height: var(--seat-mark, 1.35em);
    fill: #fff;
  }

  text {
    font-size: 30px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
