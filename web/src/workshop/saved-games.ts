import type { DraftForm } from '../api/wire';
import { digest } from '../storage/digest';
import { isRemoved, isRestorable, reviveRemoval, type Removable } from '../storage/removal';
import { fields, Stored } from '../storage/stored.svelte';

/** One of the player's own games. Its text is all there is to it; the title is kept only to list it by. */
export interface Saved extends Removable {
  id: string;
  title: string;
  text: string;
  changedAt: number;
  /** It was set aside, because the game had been changed in two places at once. */
  isCopy?: true;
}

/** A game without a name of its own is listed with that of the game that it is based on. */
export function listedTitle(form: DraftForm | undefined): string {
  const { title = '', base = null } = form?.statement ?? {};
  return base && !fields(form?.file).title ? `${title} · ${base}` : title;
}

export function reviveSavedGames(data: unknown): Saved[] {
  const games = (Array.isArray(data) ? data : []).flatMap((item: unknown): Saved[] => {
    const { id, title, text, changedAt, removedAt, isCopy } = fields(item);
    if (typeof id !== 'string' || typeof text !== 'string') return [];
    const game = {
      id,
      text,
      title: typeof title === 'string' ? title : '',
      changedAt: Number(changedAt) || 0,
      removedAt: reviveRemoval(removedAt),
    };
    return [
      {
        ...game,
        isCopy: isCopy === true || undefined,
        ...(isRemoved(game) && !isRestorable(game) && { title: '', text: '' }),
      },
    ];
  });
  return games.sort((a, b) => b.changedAt - a.changedAt);
}

/** The most recently changed comes first. It has those that were removed too. */
export const savedGames = new Stored('workshop', reviveSavedGames);

/** Its id comes from its text, so the same clash never makes a second one. */
function copyOf(game: Saved): Saved {
  return { ...game, id: digest([game.id, game.text]), isCopy: true };
}

/** What remains of two versions of one game: the later, and a copy of the other if its text differs. */
export function keepBoth(one: Saved, other: Saved): Saved[] {
  const touched = ({ text, changedAt, removedAt = 0 }: Saved): number => (text ? Math.max(changedAt, removedAt) : 0);
  const [later, earlier] = touched(other) > touched(one) ? [other, one] : [one, other];
  return earlier.text === later.text || !earlier.text ? [later] : [later, copyOf(earlier)];
}

/** Stores a game whose text was `before`, and says whether a different text that had come meanwhile was set aside. */
export function saveGame(game: Saved, before?: string): boolean {
  const present = savedGames.latest.find(({ id }) => id === game.id);
  const others = present && ![before, game.text, ''].includes(present.text) ? [copyOf(present)] : [];
  const copies = others.filter((copy) => savedGames.latest.every(({ id }) => id !== copy.id));
  savedGames.update((games) => [game, ...copies, ...games.filter(({ id }) => id !== game.id)]);
  return others.length > 0;
}

export function setRemoved(id: string, removedAt: number | undefined): void {
  savedGames.update((games) => games.map((game) => (game.id === id ? { ...game, removedAt } : game)));
}

/** The game with this very text, if there is one. It may be one that was removed. */
export function findByText(text: string): Saved | undefined {
  const same = savedGames.latest.filter((game) => game.text === text);
  return same.find((game) => !isRemoved(game)) ?? same[0];
}
