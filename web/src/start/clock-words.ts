import type { TimeControl } from '../api/wire';
import { t } from '../words/words.svelte';

const UNITS = [
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
  ['seconds', 1],
] as const;

function span(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  return t(`time-${unit}`, { count: seconds / size });
}

/** "5 min + 3 s". */
export function clockWords({ seconds, increment }: TimeControl): string {
  return increment > 0 ? `${span(seconds)} + ${span(increment)}` : span(seconds);
}
