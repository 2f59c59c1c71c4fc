/** How long something that was removed can be brought back, in milliseconds. */
export const RESTORABLE_FOR = 30 * 24 * 3600 * 1000;
/** The time of removal of something that is not to be brought back. */
export const LONG_AGO = 1;

/** What is removed stays stored with the time of its removal, so that other devices learn of it. */
export interface Removable {
  removedAt?: number;
}

export const isRemoved = ({ removedAt }: Removable): boolean => removedAt !== undefined;

export const isRestorable = ({ removedAt = 0 }: Removable): boolean => Date.now() - removedAt < RESTORABLE_FOR;

export function reviveRemoval(time: unknown): number | undefined {
  return typeof time === 'number' && time > 0 ? time : undefined;
}
