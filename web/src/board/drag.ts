import { mount, unmount } from 'svelte';
import { isCell, type SeenTile } from '../api/notation';
import type { Cell, Facing } from '../api/wire';
import type { Face } from './face';
import Tile from './Tile.svelte';
import type { Token } from './tokens';

interface Drag {
  tile: SeenTile;
  token?: Token;
  face: Face;
  up?: Facing;
  /** The pointer has gone far enough for this to be no tap. */
  onstart?: () => void;
  onover?: (cell: Cell | undefined) => void;
  /** The cell is absent if the tile was let go off the board, onto `element`. */
  ondrop: (cell: Cell | undefined, element: Element | null) => void;
  /** Called last, whether the tile was dropped or the drag was cut short. */
  onend?: () => void;
}

/** How far a press may wander, in pixels, and still be a tap. */
const SLACK = 8;

/**
 * Call on `pointerdown` to let a tile be dragged, from anywhere, onto a board. A press that stays put is left to become
 * a click. The pressed element needs `touch-action: none`, or a finger scrolls the page instead.
 */
export function drag(press: PointerEvent, { onstart, onover, ondrop, onend, ...look }: Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  let floating: ReturnType<typeof float> | undefined;

  function follow(event: PointerEvent): void {
    if (!floating) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      floating = float(look);
      onstart?.();
    }
    floating.moveTo(event);
    onover?.(cellUnder(event));
  }

  function finish(event: PointerEvent): void {
    listening.abort();
    if (!floating) return;
    floating.remove();
    if (event.type === 'pointerup') {
      // A mouse that is let go where it was pressed also sends a click.
      addEventListener('click', swallow, true);
      setTimeout(() => removeEventListener('click', swallow, true));
      ondrop(cellUnder(event), document.elementFromPoint(event.clientX, event.clientY));
    }
    onend?.();
  }

  for (const [type, handle] of [
    ['pointermove', follow],
    ['pointerup', finish],
    ['pointercancel', finish],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });
  }
}

function swallow(click: Event): void {
  click.stopPropagation();
}

function cellUnder({ clientX, clientY }: PointerEvent): Cell | undefined {
  return cellOfElement(document.elementFromPoint(clientX, clientY));
}

function float(look: Pick<Drag, 'tile' | 'token' | 'face' | 'up'>): {
  moveTo: (event: PointerEvent) => void;
  remove: () => void;
} {
  const size = (document.querySelector('[data-cell]')?.clientWidth ?? 48) * 1.05;
  const holder = document.body.appendChild(document.createElement('div'));
  Object.assign(holder.style, {
    position: 'fixed',
    top: 0,
    left: 0,
    zIndex: 50,
    width: `${size}px`,
    pointerEvents: 'none',
  });
  const drawing = mount(Tile, { target: holder, props: { ...look, silent: true } });
  return {
    moveTo({ clientX, clientY, pointerType }) {
      // A finger would hide the tile, so it rides above.
      holder.style.translate = `${clientX - size / 2}px ${clientY - size * (pointerType === 'touch' ? 1.4 : 0.5)}px`;
    },
    remove() {
      void unmount(drawing);
      holder.remove();
    },
  };
}

/** The cell of a board that an element is, or is within. */
export function cellOfElement(element: Element | null): Cell | undefined {
  const name = element?.closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return isCell(name) ? name : undefined;
}
