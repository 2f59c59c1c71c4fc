// The first tap of a double one may change what is under the finger, so the second is dropped, on every screen.
// A control that is meant to be tapped again and again says so with `data-repeat`.

/** In milliseconds. A mouse's double click is told by the system, and may be slower. */
const WITHIN = { touch: 350, mouse: 600 };
/** In pixels. */
const NEAR = 30;

let last: { click: MouseEvent; repeats: Element | null } | undefined;

/** The tap that is being handled must not be repeated by accident, though its control has `data-repeat`. */
export function forbidRepeat(): void {
  if (last) last.repeats = null;
}

export function ignoreDoubleTaps(): void {
  let isMouse = true;

  function isSecond(click: MouseEvent, first: MouseEvent): boolean {
    const gap = click.timeStamp - first.timeStamp;
    if (isMouse) return click.detail > 1 && gap < WITHIN.mouse;
    return gap < WITHIN.touch && Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < NEAR;
  }

  function judge(click: MouseEvent): void {
    const { target } = click;
    // A key or a script has no count of clicks.
    if (click.detail === 0 || !(target instanceof Element)) return;
    const repeats = target.closest('[data-repeat]');
    const isControl = target.matches('dialog') || target.closest('a, button, [role=grid]');
    if (isControl && last && isSecond(click, last.click) && !(repeats && repeats === last.repeats)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else last = { click, repeats };
  }

  addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), true);
  addEventListener('click', judge, true);
}
