import { fields, Stored } from '../storage/stored.svelte';
import type { Plan } from './plan';

/** Stands for every game. */
export const ALL_LESSONS = 'all';

/** The games whose opening lessons have been done or skipped. */
export const taught = new Stored('lessons', (data) =>
  Object.fromEntries(Object.entries(fields(data)).filter(([, isDone]) => isDone === true)),
);

export function noteTaught(game: string): void {
  taught.update((all) => ({ ...all, [game]: true }));
}

/** Lessons are for the manual's games without variants, and never keep friends waiting. */
export function opensWithLessons({ name, online, seats }: Plan): boolean {
  return /^\d+$/.test(name) && !online && seats.includes('open') && !taught.value[name] && !taught.value[ALL_LESSONS];
}
