import { backend } from './index';
import type { Order } from './wire';

/** Makes a table whose people all play on one device, and gives its id. */
export async function openLocalTable(order: Order): Promise<string> {
  const id = await backend.create({ ...order, local: true });
  const first = order.seats ? order.seats.indexOf('open') : 0;
  if (first >= 0) await backend.join(id, first + 1, '');
  return id;
}
