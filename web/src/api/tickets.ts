// Seats' tokens, as browsers kept them before there were players. They stay, in case the database is restored to then.
import { fields, Stored } from '../storage/stored.svelte';
import type { Seat } from './wire';

interface Ticket {
  token: string;
  seats: Seat[];
}

function isTicket(data: unknown): data is Ticket {
  const { token, seats } = fields(data);
  return typeof token === 'string' && Array.isArray(seats) && seats.every(Number.isInteger);
}

export const tickets = new Stored('tickets', (data): Record<string, Ticket[]> => {
  const entries = Object.entries(fields(data));
  return Object.fromEntries(entries.map(([id, list]) => [id, Array.isArray(list) ? list.filter(isTicket) : []]));
});

export function ticketsFor(id: string): readonly Ticket[] {
  return Object.hasOwn(tickets.value, id) ? (tickets.value[id] ?? []) : [];
}
