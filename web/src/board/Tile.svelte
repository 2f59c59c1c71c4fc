<!-- @component One tile, as wide as its parent. -->
<script lang="ts">
  import type { SeenTile } from '../api/notation';
  import type { Facing } from '../api/wire';
  import { settings } from '../storage/settings';
  import { motion } from '../ui/motion';
  import { describeTile } from './describe';
  import { dyeOfTile, type Dye, type Face } from './face';
  import { faceInUse } from './face-context';
  import { quartersBetween } from './geometry';
  import TileArt from './TileArt.svelte';
  import { lookOf } from './tiles';
  import type { Token } from './tokens';

  interface Props {
    /** `R1312e`; `R1312`, which points up; or a back, `?R`. */
    tile: SeenTile;
    token?: Token;
    /** The direction that is at the top of the screen. */
    up?: Facing;
    matches?: readonly Facing[];
    clashes?: readonly Facing[];
    /** For a tile that is drawn outside the screen that it belongs to. */
    face?: Face;
    /** Hides it from screen readers, where something else names it. */
    silent?: boolean;
  }

  const { tile, token, up = 'n', matches, clashes, face, silent = false }: Props = $props();
  const inUse = faceInUse();
  const drawn = $derived(face ?? inUse());
  const front = $derived(lookOf(tile, up).face);

  let drawing: SVGSVGElement;
  let before: typeof front;
  let dyeBefore: Dye | undefined;
  $effect(() => {
    const dye = dyeOfTile(drawn, tile, token, up);
    const isSame = before && front?.name === before.name;
    const quarters = isSame && before && front ? quartersBetween(before.facing, front.facing) : 0;
    const rotate = [`${quarters === 3 ? 90 : -90 * quarters}deg`, '0deg'];
    // A tile that changes sides flips over, as a disc of two colours would.
    if (isSame && dye !== dyeBefore)
      drawing.animate({ scale: ['0 1', '1 1'] }, { duration: motion(320), easing: 'ease-out' });
    else if (quarters) drawing.animate({ rotate }, { duration: motion(160), easing: 'ease-out' });
    before = front;
    dyeBefore = dye;
  });
</script>

<svg
  bind:this={drawing}
  viewBox="-50 -50 100 100"
  role="img"
  aria-hidden={silent}
  aria-label={silent ? undefined : describeTile(tile, drawn, token)}
>
  <TileArt {tile} {token} face={drawn} {up} {matches} {clashes} numerals={settings.value.numerals} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9%;
    box-shadow:
      0 0 0 1px var(--tile-edge),
      0 1.5px 2px #00000059;
  }
</style>
