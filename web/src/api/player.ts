// The routes that only a server has, for this device's player.
import { ask, type Sending } from './http';
import { Problem } from './problem';
import { sync } from './sync.svelte';

export interface Device {
  id: string;
  kind: 'browser' | 'file' | 'recovery';
  label: string;
  seen: number;
}

export interface Friend {
  id: string;
  name: string;
}

/** Whose a link or a file's key is. */
export interface Owner {
  own: boolean;
  name: string | null;
}

export async function asPlayer<T>(path: string, sending?: Sending): Promise<T> {
  await sync.introduced;
  try {
    return await ask(`player/${path}`, sending);
  } catch (error) {
    if (!Problem.has(error, 'no-player')) throw error;
    // While the page was open, storage was cleared, the database restored, or the player merged with another.
    await sync.now();
    return ask(`player/${path}`, sending);
  }
}

export const listDevices = (): Promise<{ devices: Device[]; current: string }> => asPlayer('devices');
export const checkCode = (code: string): Promise<Owner> => asPlayer('links/check', { body: { code } });
export const listFriends = async (): Promise<Friend[]> => (await asPlayer<{ friends: Friend[] }>('friends')).friends;
export const invite = (id: string, friend: string): Promise<unknown> =>
  asPlayer(`tables/${encodeURIComponent(id)}/invitations`, { body: { friend } });

/** Makes the secret of a device link, a recovery link or a saved file. */
export async function makeCode(kind: 'link' | 'recovery' | 'file'): Promise<string> {
  await sync.soon();
  return (await asPlayer<{ code: string }>('links', { body: { kind } })).code;
}

/** Makes this browser a device of the code's owner, bringing along all that it has. */
export async function useCode(code: string): Promise<void> {
  // The page merges what both have, so it must first hold all of its own.
  await sync.soon();
  await asPlayer('devices', { body: { code } });
  await sync.soon();
}

export async function signOut(device: string): Promise<void> {
  await sync.soon();
  await asPlayer('sign-out', { body: { device } });
  await sync.now();
}

export async function deletePlayer(): Promise<void> {
  await sync.introduced;
  // If there is no player, the answer to the first attempt was lost.
  await ask('player', { method: 'DELETE' }).catch(
    (error: unknown) => Problem.has(error, 'no-player') || Promise.reject(error),
  );
}
