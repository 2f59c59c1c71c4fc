import { backend, Problem } from '../api';
import { openLocalTable } from '../api/local-table';
import type { Sitting } from '../api/sitting.svelte';
import type { Order, Outline } from '../api/wire';
import { dailyAt, dailyOn, noteTable } from './dailies';

/** The tables that got any deal because no winnable one was found. */
export const unproven = new Set<string>();

/** Makes a table with a deal that can be won, if the solver can supply one, and gives its id. */
export async function openWinnable({ game, rules, match }: Order): Promise<string> {
  const seed = await backend.job('winnable-deal', { game, rules, entropy: Math.floor(Math.random() * 2 ** 32) });
  const id = await openLocalTable({ game, rules, match, seed: seed ?? undefined });
  if (seed === null) unproven.add(id);
  return id;
}

/** The tables that got a gentle deal. */
export const gentle = new Set<string>();

/** Makes a table with a small deal that is easy to finish, or failing that a winnable one, and gives its id. */
export async function openGentle({ game, rules, match }: Order): Promise<string> {
  const deal = await backend.job('gentle-deal', { game, rules, seed: Math.floor(Math.random() * 2 ** 32) });
  if (!deal) return openWinnable({ game, rules, match });
  const id = await openLocalTable({ game, rules, match, deal });
  gentle.add(id);
  return id;
}

/** The table for a day's deal: the one already begun, if it can still be played. */
export async function openDaily(game: string, day: number, hasSecrets: boolean): Promise<string> {
  const begun = dailyOn(game, day)?.table;
  if (begun !== undefined && (await isPlayable(begun))) return begun;
  const seed = await backend.job('daily-deal', { game, day });
  if (seed === null) throw new Problem({ error: 'there is no daily deal', why: { reason: 'no-daily-deal' } });
  const id = await openLocalTable({ game, seed });
  noteTable(game, day, id, hasSecrets);
  return id;
}

async function isPlayable(id: string): Promise<boolean> {
  try {
    return (await backend.seatsAt(id)).length > 0 && (await backend.view(id)).cause !== 'resigned';
  } catch (error) {
    if (Problem.isTableGone(error)) return false;
    throw error;
  }
}

/** The next table after a patience. Only someone who was playing any deal gets any deal again. */
export async function playAgain(sitting: Sitting, { game, rules, secrets, winnable }: Outline, sameDeal: boolean): Promise<string> {
  if (!sameDeal && gentle.has(sitting.id)) return openGentle(game === null ? { rules } : { game });
  if (!sameDeal && (winnable || sitting.view?.chosen_deal)) return openWinnable(game === null ? { rules } : { game });
  const [daily, id] = [dailyAt(sitting.id), await sitting.rematch(sameDeal)];
  if (daily) noteTable(daily.game, daily.day, id, secrets);
  return id;
}
