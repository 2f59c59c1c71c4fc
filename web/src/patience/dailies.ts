import type { View } from '../api/wire';
import { Stored } from '../storage/stored.svelte';
import { advanced, reviveResults, type Entry } from './daily-results';

/** The daily deals that the player has played. */
export const dailies = new Stored('dailies', reviveResults);

export function dailyOn(game: string, day: number): Entry | undefined {
  return dailies.value.find((entry) => entry.game === game && entry.day === day);
}

export function dailyAt(table: string): Entry | undefined {
  return dailies.value.find((entry) => entry.table === table);
}

/** A day's deal is played at this table from now on. Whoever plays again a deal with secrets has seen some of them. */
export function noteTable(game: string, day: number, table: string, hasSecrets: boolean): void {
  dailies.update((results) => {
    const earlier = results.find((entry) => entry.game === game && entry.day === day);
    const entry = earlier
      ? { ...earlier, table, helped: earlier.helped || hasSecrets }
      : { game, day, table, par: null, helped: false, shown: false, solved: false, moves: null };
    return [...results.filter((other) => other !== earlier), entry];
  });
}

export function noteProgress(table: string, { helped, cause, ply }: View, par: number | undefined): void {
  amend(table, (entry) => advanced(entry, { helped, par, wonIn: cause === 'solved' ? ply : undefined }));
}

export function noteSolutionShown(table: string): void {
  amend(table, (entry) => ({ ...entry, shown: true }));
}

function amend(table: string, change: (entry: Entry) => Entry): void {
  const entry = dailyAt(table);
  if (!entry || JSON.stringify(change(entry)) === JSON.stringify(entry)) return;
  dailies.update((results) => results.map((other) => (other.table === table ? change(other) : other)));
}
