import type { HintReason } from '../api/wire';
import { t } from '../words/words.svelte';

export function reasonText(why: HintReason): string {
  return t(`coach-reason.${why.reason}`, why);
}

export function percent(chance: number): number {
  return Math.round(chance * 100);
}
