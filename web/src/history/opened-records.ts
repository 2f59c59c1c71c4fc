// Opening a record twice leads to one table, so that it is listed once.
import { backend, Problem } from '../api';
import { openLocalTable } from '../api/local-table';
import { isFinished } from '../api/sitters';
import type { Occupant, Preview } from '../api/wire';
import { digest } from '../storage/digest';
import { Recent } from '../storage/recent';

const RECORDS = 200;

const tables = new Recent('opened-records', RECORDS, (data) => (typeof data === 'string' ? data : undefined));

/** Whether a table is still the player's, and has not been played to an end that the record lacks. */
async function stillServes(table: string, isOver: boolean): Promise<boolean> {
  try {
    const [view, seats] = await Promise.all([backend.view(table), backend.seatsAt(table)]);
    return isFinished(view) === isOver && (seats.length > 0 || view.seats.every(({ person }) => !person));
  } catch (error) {
    if (Problem.isTableGone(error)) return false;
    throw error;
  }
}

/** The id of the table for a record, of which `found` is the preview. */
export async function tableFor(record: string, found: Preview, chosen: Occupant[]): Promise<string> {
  const { outline, deal, view } = found;
  const isOver = isFinished(view);
  // A finished game may be anyone's, so its reader is given no side to have won or lost with.
  const seats = isOver ? chosen.map((): Occupant => 'open') : chosen;
  const key = digest([
    outline.rules,
    outline.game,
    deal,
    view.moves,
    view.match,
    view.result,
    view.seats.map(({ name }) => name),
    seats,
  ]);
  const known = tables.get(key);
  if (known && (await stillServes(known, isOver))) {
    await backend.setRemoved(known, false);
    return known;
  }
  const table = await openLocalTable({ record, seats });
  tables.set(key, table);
  return table;
}
