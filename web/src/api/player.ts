// The routes that only a server has, for the player whose cookie this browser holds.
import { digest } from '../storage/digest';
import { ask, inBatches, type Sending } from './http';
import { ledger } from './ledger';
import { Problem } from './problem';
import { sync } from './sync.svelte';
import { tickets } from './tickets';
import type { Seat } from './wire';

export interface Device {
  id: string;
  kind: 'browser' | 'file';
  label: string;
  seen: number;
}

export interface Friend {
  id: string;
  name: string;
}

export async function asPlayer<T>(path: string, sending?: Sending): Promise<T> {
  await sync.introduced;
  try {
    return await ask(`player/${path}`, sending);
  } catch (error) {
    if (!Problem.has(error, 'no-player')) throw error;
    // The cookie was cleared, the device signed out or the database restored, while the page was open.
    await sync.now();
    return ask(`player/${path}`, sending);
  }
}

/** Gives the player the seats of the tokens that this browser holds: at one table, or at all. */
export async function adoptTickets(only?: string): Promise<void> {
  await sync.introduced;
  const known = new Set(ledger.value.adopted);
  const held = Object.entries(tickets.latest).flatMap(([table, list]) => (only && only !== table ? [] : list.map(({ token }) => ({ table, token }))));
  for (const body of inBatches(held.filter((ticket) => !known.has(digest(ticket))))) {
    await asPlayer('tokens', { body });
    ledger.update((all) => ({ ...all, adopted: [...all.adopted, ...body.map(digest)] }));
  }
}

const table = (id: string): string => `tables/${encodeURIComponent(id)}`;

export const listDevices = (): Promise<{ devices: Device[]; current: string }> => asPlayer('devices');
export const makeLink = async (): Promise<string> => (await asPlayer<{ code: string }>('links', { body: {} })).code;
/** Whose link it is. */
export const checkLink = (code: string): Promise<{ own: boolean; name: string | null }> => asPlayer('links/check', { body: { code } });
export const listFriends = async (): Promise<Friend[]> => (await asPlayer<{ friends: Friend[] }>('friends')).friends;
export const invite = (id: string, friend: string): Promise<unknown> => asPlayer(`${table(id)}/invitations`, { body: { friend } });
export const seatsOfToken = async (id: string, token: string): Promise<Seat[]> => (await ask<{ seats: Seat[] }>(`${table(id)}/seats`, { token })).seats;
/** Takes over the seats of a token, which then owns nothing. */
export const claimSeats = (id: string, token: string): Promise<unknown> => asPlayer(`${table(id)}/claim`, { token, body: {} });

/** Makes this browser a device of the link's maker, bringing along all that it has. */
export async function useLink(code: string): Promise<void> {
  await adoptTickets();
  await asPlayer('devices', { body: { code } });
  await sync.now();
}

export async function signOut(device: string): Promise<void> {
  // What has not been sent yet would go with this device's storage.
  await sync.soon();
  await asPlayer('sign-out', { body: { device } });
  await sync.now();
}

export async function deletePlayer(): Promise<void> {
  await adoptTickets();
  // If there is no player, the answer to the first attempt was lost.
  await ask('player', { method: 'DELETE' }).catch((error: unknown) => Problem.has(error, 'no-player') || Promise.reject(error));
  await sync.now();
}
