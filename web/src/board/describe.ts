import type { SeenTile } from '../api/notation';
import { t } from '../words/words.svelte';
import { dyeOfTile, type Face } from './face';
import { lookOf } from './tiles';
import type { Token } from './tokens';

/** A tile in words: its colour, its arrow and its four digits, or on a plain face only what that shows. */
export function describeTile(tile: SeenTile, face?: Face, token?: Token): string {
  const bare = face?.hasDigits === false ? describePlain(tile, face, token) : describeWhole(tile);
  return token?.hasCrown ? t('board-crowned', { tile: bare }) : bare;
}

function describeWhole(tile: SeenTile): string {
  const { group, face } = lookOf(tile);
  const colour = t('board-colour', { group });
  if (!face) return t('board-back', { colour });
  if (tile === face.name) return t('board-loose-tile', { colour, ...face.shows });
  return t('board-tile', { colour, facing: t('board-facing', { facing: face.facing }), ...face.shows });
}

function describePlain(tile: SeenTile, face: Face, token: Token | undefined): string {
  const { group, face: front } = lookOf(tile);
  if (!front) return describeWhole(tile);
  const dye = face.emblems.includes(group) ? undefined : dyeOfTile(face, tile, token);
  const colour = t('board-colour', { group: dye ?? group });
  if (!face.hasArrows || tile === front.name) return t('board-plain-tile', { colour });
  return t('board-plain-tile.pointing', { colour, facing: t('board-facing', { facing: front.facing }) });
}
