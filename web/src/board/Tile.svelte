<!-- @component One tile, as wide as its parent. -->
<script lang="ts">
  import { settings } from '../storage/settings';
  import { motion } from '../ui/motion';
  import './art';
  import { currentFace } from './face.svelte';
  import { FACINGS, quartersBetween, type Facing } from './geometry';
  import { describeTile, lookOf } from './tiles';

  interface Props {
    /** `R1312e`; `R1312`, which points up; or a back, `?R`. */
    tile: string;
    /** The direction that is at the top of the screen. */
    up?: Facing;
    matches?: readonly Facing[];
    clashes?: readonly Facing[];
    /** The colour of its owner. */
    owner?: string;
    /** Hides it from screen readers, where something else names it. */
    silent?: boolean;
  }

  const { tile, up = 'n', matches = [], clashes = [], owner, silent = false }: Props = $props();
  const { group, face } = $derived(lookOf(tile, up));
  const { sides, colours, hasArrows } = $derived(currentFace());
  const { numerals } = $derived(settings.value);
  const isPlain = $derived(sides === 'notches');
  const angle = (side: Facing): number => quartersBetween(up, side) * 90;

  let drawing: SVGSVGElement;
  let before: typeof face;
  $effect(() => {
    const quarters = before && face?.name === before.name ? quartersBetween(before.facing, face.facing) : 0;
    const rotate = [`${quarters === 3 ? 90 : -90 * quarters}deg`, '0deg'];
    if (quarters) drawing.animate({ rotate }, { duration: motion(160), easing: 'ease-out' });
    before = face;
  });
</script>

<svg
  bind:this={drawing}
  viewBox="-50 -50 100 100"
  role="img"
  aria-hidden={silent}
  aria-label={silent ? undefined : describeTile(tile)}
>
  {#if face}
    <use href="#tile-face" />
    {#if !isPlain}
      {#each FACINGS as side (side)}<use href="#tile-{sides}-{face.shows[side]}" transform="rotate({angle(side)})" />{/each}
    {/if}
    {#if owner}<rect class={['owner', { rim: !isPlain }]} x="-48" y="-48" width="96" height="96" rx="8" fill={owner} stroke={owner} />{/if}
    {#each FACINGS as side (side)}
      {const [match, clash] = $derived([matches.includes(side), clashes.includes(side)])}
      {#if isPlain || numerals || match || clash}
        <g class={{ match, clash }} transform="rotate({angle(side)})">
          {#if numerals}
            {#if !isPlain}<rect class="plate" x="-19" y="-49" width="38" height="29" rx="7" />{/if}
            <text transform="translate(0 -34) rotate({-angle(side)})" y="11">{face.shows[side]}</text>
          {:else if isPlain}
            <use href="#tile-notches-{face.shows[side]}" />
          {:else}
            <rect class="edge" x="-38" y="-51" width="76" height="9" rx="4" />
          {/if}
        </g>
      {/if}
    {/each}
    <g transform="rotate({angle(face.facing)}) scale({numerals ? 0.8 : 1})">
      {#if colours.includes(group)}
        {#if !isPlain}<use href="#tile-casing-{group}" />{/if}
        <use href="#tile-{hasArrows ? 'emblem' : 'mark'}-{group}" />
      {:else if hasArrows}
        <use href="#tile-casing-R" transform={owner ? undefined : 'scale(0.85)'} />
        {#if owner}<use href="#tile-disc" fill={owner} />{/if}
        <use href="#tile-arrow" fill={owner ? '#fff' : 'currentColor'} />
      {/if}
    </g>
  {:else}
    <use href="#tile-back" />
    <use class="back" href="#tile-back-{group}" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9%;
    color: var(--tile-ink);
    box-shadow:
      0 0 0 1px #26231d2e,
      0 1.5px 2px #00000059;
  }

  .owner {
    fill-opacity: 0.3;
    stroke-width: 2;
  }

  .back {
    color: #57492c;
  }

  .match {
    color: var(--match);
  }

  .clash {
    color: var(--clash);
  }

  text {
    fill: currentColor;
    font-size: 31px;
    font-weight: 800;
    text-anchor: middle;
  }

  .rim {
    fill: none;
    stroke-width: 6;
  }

  .plate {
    fill: #fcf5e1;
  }

  .edge {
    fill: currentColor;
    stroke: #fff;
    stroke-width: 2;
  }
</style>
