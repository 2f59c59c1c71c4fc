<!-- @component The crown and the coin on a tile: in its middle if that is free, and otherwise in a corner each. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { motion } from '../ui/motion';
  import Coin from './Coin.svelte';
  import type { Token } from './tokens';

  interface Props {
    token: Token | undefined;
    isMiddleFree: boolean;
    /** The tile shows no digits, which leaves more room. */
    isRoomy: boolean;
    isDyed: boolean;
  }

  const { token, isMiddleFree, isRoomy, isDyed }: Props = $props();
  const middle = $derived(`scale(${isRoomy ? 1.35 : 1})`);
  const corner = (x: number, y: number): string => `translate(${34 * x} ${34 * y}) scale(0.66)`;
</script>

{#if token?.hasCrown}
  <g transform={isMiddleFree ? middle : corner(-1, -1)} data-crown>
    <path d="M-17 15-22-12-9-2 0-19 9-2 22-12 17 15zM-18 8h36" in:scale={{ duration: motion(300), start: 2 }} />
  </g>
{/if}
{#if token?.claimant}
  <g transform={isMiddleFree && !token.hasCrown ? '' : corner(1, 1)}><Coin side={token.claimant} isGold={isDyed} /></g>
{/if}

<style>
  path {
    fill: #f4c430;
    stroke: #5c4300;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
