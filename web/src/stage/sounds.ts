import { partsOf } from '../api/moves';
import type { Scene } from '../api/wire';
import type { Sound } from '../ui/sound';

/** The sound of the move that led to a scene. */
export function soundOf({ last }: Scene): Sound {
  if (last?.taken?.length) return 'capture';
  if (last?.turned ?? last?.won ?? last?.rotated) return 'flip';
  const kind = last && partsOf(last.move).kind;
  return !kind || kind === 'word' || kind === 'open' ? 'draw' : 'move';
}
