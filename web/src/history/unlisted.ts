import { backend, Problem } from '../api';
import { isFinished } from '../api/sitters';
import { ticketsFor } from '../api/tickets';
import { games, ignoreTables, rememberGame } from './games';
import { summarise, type Summary } from './summary';

const isKnown = (id: string): boolean => games.value.some((game) => game.id === id);

/** Its entry, if the player has a seat there or is invited. */
async function entryFor(id: string): Promise<Summary | undefined> {
  // A token with no entry is that of a game which its player took off the list.
  if (ticketsFor(id).length > 0) return undefined;
  try {
    const [view, outline, seats] = await Promise.all([backend.view(id), backend.outline(id), backend.seatsAt(id)]);
    const isInvitation = !view.local && !isFinished(view);
    return seats.length > 0 || isInvitation ? summarise(id, view, outline, seats, Date.now()) : undefined;
  } catch (error) {
    if (Problem.mayPass(error)) throw error;
    return undefined;
  }
}

/** Lists the tables that came to the player in their absence: rematches, invitations, and seats whose answer was lost. */
export async function listTables(ids: readonly string[]): Promise<void> {
  const ignored = [];
  for (const id of ids.filter((id) => !isKnown(id))) {
    const entry = await entryFor(id);
    if (!entry) ignored.push(id);
    else if (!isKnown(id)) rememberGame(entry);
  }
  ignoreTables(ignored);
}
