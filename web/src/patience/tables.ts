import { backend, Problem } from '../api';
import { openLocalTable } from '../api/local-table';
import { dailyOn, noteTable } from './dailies';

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
