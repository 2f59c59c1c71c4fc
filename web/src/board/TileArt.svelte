<!-- @component The drawing of one tile, around the origin. It goes inside an `svg`. -->
<script lang="ts">
  import { FACINGS, type SeenTile } from '../api/notation';
  import type { Facing } from '../api/wire';
  import './art';
  import { dyeOfTile, isDark, type Face } from './face';
  import { quartersBetween } from './geometry';
  import { lookOf } from './tiles';
  import TokenArt from './TokenArt.svelte';
  import type { Token } from './tokens';

  interface Props {
    tile: SeenTile;
    face: Face;
    token?: Token;
    up?: Facing;
    matches?: readonly Facing[];
    clashes?: readonly Facing[];
    numerals?: boolean;
  }

  const { tile, face, token, up = 'n', matches = [], clashes = [], numerals = false }: Props = $props();
  const { group, face: front } = $derived(lookOf(tile, up));
  const dye = $derived(dyeOfTile(face, tile, token, up));
  const sides = $derived(dye ?? face.undyed);
  const isUncoloured = $derived(sides === 'notches');
  const hasEmblem = $derived(face.emblems.includes(group));
  const ink = $derived(isDark(dye) ? '#fff' : 'currentColor');
  const angle = (side: Facing): number => quartersBetween(up, side) * 90;
</script>

<g class="art" data-dye={dye}>
  <use href="#tile-{dye ? `${dye}-ground` : front ? 'face' : 'back'}" />
  {#if front}
    {#if !face.hasDigits}
      <rect class="bevel" x="-39" y="-39" width="78" height="78" rx="7" stroke={ink} />
    {:else if !isUncoloured}
      {#each FACINGS as side (side)}<use
          href="#tile-{sides}-{front.shows[side]}"
          transform="rotate({angle(side)})"
        />{/each}
    {/if}
    {#each face.hasDigits ? FACINGS : [] as side (side)}
      {const match = $derived(matches.includes(side))}
      {const clash = $derived(clashes.includes(side))}
      {#if isUncoloured || numerals || match || clash}
        <g class={{ match, clash }} transform="rotate({angle(side)})">
          {#if numerals}
            {#if !isUncoloured}<rect
                x="-19"
                y="-49"
                width="38"
                height="29"
                rx="7"
                fill={isDark(dye) && !match && !clash ? '#161b28' : '#fcf5e1'}
              />{/if}
            <text
              transform="translate(0 -34) rotate({-angle(side)})"
              y="11"
              fill={match || clash ? 'currentColor' : ink}
            >
              {front.shows[side]}
            </text>
          {:else if isUncoloured}
            <use href="#tile-notches-{front.shows[side]}" />
          {:else}
            <rect class="edge" x="-38" y="-52" width="76" height="7" rx="3.5" />
          {/if}
        </g>
      {/if}
    {/each}
    <g transform="rotate({angle(front.facing)}) scale({numerals ? 0.8 : 1})">
      {#if hasEmblem}
        {#if !isUncoloured}<use href="#tile-casing-{group}" />{/if}
        <use href="#tile-{face.hasArrows ? 'emblem' : 'mark'}-{group}" />
      {:else if face.hasArrows}
        {#if !dye}<use href="#tile-casing-R" transform="scale(0.85)" />{/if}
        <use href="#tile-arrow" fill={ink} transform={dye && 'scale(1.2)'} />
      {:else if dye === group && !token}
        <use href="#tile-pip-{group}" fill={ink} />
      {/if}
    </g>
    <TokenArt
      {token}
      isMiddleFree={!hasEmblem && !face.hasArrows}
      isRoomy={!face.hasDigits}
      isDyed={dye !== undefined}
    />
  {:else}
    <use href="#tile-back-{group}" color={isDark(dye) ? '#fff' : '#57492c'} />
  {/if}
</g>

<style>
  .art {
    color: var(--tile-ink);
  }

  .match {
    color: var(--match);
  }

  .clash {
    color: var(--clash);
  }

  text {
    font-size: 31px;
    font-weight: 800;
    text-anchor: middle;
  }

  .bevel {
    fill: none;
    stroke-width: 2;
    opacity: 0.22;
  }

  .edge {
    fill: currentColor;
    stroke: #fff;
    stroke-width: 1.5;
  }
</style>
