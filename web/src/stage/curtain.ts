import { groupOf } from '../api/notation';
import type { Glimpse, Outline, Scene, Seat } from '../api/wire';

const backOf = (tile: Glimpse): Glimpse => `?${groupOf(tile)}`;

/** A scene with no hand showing but that of `shown`, for a device that several people look at in turn. */
export function veiled<Shown extends Scene>(scene: Shown, { score }: Outline, shown: Seat | undefined): Shown {
  const isOwnTurn = scene.seat === shown;
  return {
    ...scene,
    hands: scene.hands.map((hand, index) => (index + 1 === shown ? hand : hand.map(backOf))),
    held: isOwnTurn ? scene.held : scene.held && backOf(scene.held),
    legal: isOwnTurn ? scene.legal : [],
    standings: scene.standings.map((standing, index) =>
      index + 1 === shown || score?.count !== 'notches' ? standing : { ...standing, score: null },
    ),
  };
}
