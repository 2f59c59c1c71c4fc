const PUNCTUATION: Record<string, string> = { Comma: ',', Period: '.', Slash: '/' };

/**
 * The shortcut that a key press stands for: `r`, `1`, `Escape`. On a layout without Latin letters, such as the Russian,
 * a key counts for what it is on the English one.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key === '?') return '/';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? PUNCTUATION[code] ?? key;
}

/** Whether a key press is free to be a shortcut: not typed into a field, meant for a dialog, or the browser's own. */
export function isFree(event: KeyboardEvent): boolean {
  const isTaken =
    document.querySelector('dialog[open]') ??
    (event.target instanceof Element && event.target.closest('input, textarea, select, dialog'));
  return !isTaken && !event.defaultPrevented && !event.altKey && !event.ctrlKey && !event.metaKey;
}

/** Whether this is a shortcut's key going down, and not being held. */
export function isPress(event: KeyboardEvent, shortcut: string): boolean {
  return isFree(event) && !event.repeat && shortcutOf(event) === shortcut;
}

/** What each shortcut does. */
export type Keys = Record<string, (() => unknown) | undefined>;
