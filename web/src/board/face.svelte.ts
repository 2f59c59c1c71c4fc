import type { Outline } from '../api/wire';
import { settings, type Settings } from '../storage/settings';

/** How tiles are drawn. */
export interface Face {
  /** Notches alone, or on sides that are coloured or shaded by digit. */
  sides: 'notches' | 'side' | 'shade';
  /** The letters of the colours that are shown. */
  colours: string;
  hasArrows: boolean;
}

const ALL_COLOURS = 'RYGB';

/** The game on the screen. It is kept here because a dragged tile is drawn outside every component. */
let played = $state.raw<Outline>();

/** Tiles suit these rules for as long as the component that calls it lasts. */
export function suitFaceTo(outline: Outline): void {
  $effect.pre(() => {
    played = outline;
    return () => played === outline && (played = undefined);
  });
}

export function faceFor(choice: Settings['face'], outline: Outline | undefined): Face {
  if (choice !== 'auto' || !outline) return { sides: choice === 'coloured' ? 'side' : 'notches', colours: ALL_COLOURS, hasArrows: true };
  const owned = outline.sides.length > 1 ? outline.sides.flatMap(({ colours }) => colours).join('') : '';
  const colours = outline.colours_matter ? ALL_COLOURS : owned;
  // Coloured sides would drown the colour that tells whose a tile is.
  return { sides: colours || outline.owned_by_arrows ? 'shade' : 'side', colours, hasArrows: outline.arrows_matter };
}

const current = $derived(faceFor(settings.value.face, played));

export function currentFace(): Face {
  return current;
}
