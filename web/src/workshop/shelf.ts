import { fields, Stored } from '../storage/stored.svelte';

/** A game saved in this browser. Its text is all there is to it; the title is kept only to list it by. */
export interface Saved {
  id: string;
  title: string;
  text: string;
  changedAt: number;
}

export function reviveShelf(data: unknown): Saved[] {
  return (Array.isArray(data) ? data : []).flatMap((item: unknown): Saved[] => {
    const { id, title, text, changedAt } = fields(item);
    if (typeof id !== 'string' || typeof text !== 'string') return [];
    return [{ id, text, title: typeof title === 'string' ? title : '', changedAt: Number(changedAt) || 0 }];
  });
}

/** The most recently changed comes first. */
export const shelf = new Stored('workshop', reviveShelf);

export function shelve(game: Saved): void {
  shelf.update((games) => [game, ...games.filter(({ id }) => id !== game.id)]);
}

export function discard(id: string): void {
  shelf.update((games) => games.filter((game) => game.id !== id));
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
