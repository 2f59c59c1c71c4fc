import { fields, Stored } from '../storage/stored.svelte';
import type { Ticket } from './backend';
import { backend } from './index';
import type { Order, Seat } from './wire';

type Tickets = Record<string, Ticket[]>;

function isTicket(data: unknown): data is Ticket {
  const { token, seats } = fields(data);
  return typeof token === 'string' && Array.isArray(seats) && seats.every(Number.isInteger);
}

function revive(data: unknown): Tickets {
  const entries = Object.entries(fields(data));
  return Object.fromEntries(entries.map(([id, list]) => [id, Array.isArray(list) ? list.filter(isTicket) : []]));
}

const stored = new Stored('tickets', revive);

/** This device's proofs of its seats at a table. */
export function ticketsFor(id: string): readonly Ticket[] {
  return Object.hasOwn(stored.value, id) ? (stored.value[id] ?? []) : [];
}

/** The seats that this device plays at a table. */
export function seatsHeldAt(id: string): Seat[] {
  return ticketsFor(id).flatMap(({ seats }) => seats);
}

export function forgetTickets(id: string, unwanted: (ticket: Ticket) => boolean = () => true): void {
  stored.update(({ [id]: held = [], ...others }) => {
    const kept = held.filter((ticket) => !unwanted(ticket));
    return kept.length > 0 ? { ...others, [id]: kept } : others;
  });
}

function keep(id: string, ticket: Ticket): void {
  forgetTickets(id, (old) => old.seats.some((seat) => ticket.seats.includes(seat)));
  stored.update((all) => ({ ...all, [id]: [...ticketsFor(id), ticket] }));
}

export async function takeSeat(id: string, seat: Seat, name: string): Promise<void> {
  keep(id, await backend.join(id, seat, name));
}

/** Makes a table whose people all play on this device, and gives its id. */
export async function openLocalTable(order: Order): Promise<string> {
  const id = await backend.create({ ...order, local: true });
  const first = order.seats ? order.seats.indexOf('open') : 0;
  if (first >= 0) await takeSeat(id, first + 1, '');
  return id;
}

/** Moves the seats of a token from another device to this one. */
export async function adoptSeats(id: string, token: string): Promise<void> {
  keep(id, await backend.rekey(id, token));
}

/** Forgets the tickets whose seats have been moved to another device. */
export async function dropSpentTickets(id: string): Promise<void> {
  for (const { token } of ticketsFor(id)) {
    if ((await backend.seatsOf(id, token)).length === 0) forgetTickets(id, (ticket) => ticket.token === token);
  }
}

/** Finds where this device's people sit at a table's rematch. */
export async function followRematch(id: string, rematch: string): Promise<void> {
  for (const { token } of ticketsFor(id)) {
    const seats = await backend.seatsOf(rematch, token);
    if (seats.length > 0) keep(rematch, { token, seats });
  }
}
