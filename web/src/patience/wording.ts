import { t } from '../words/words.svelte';
import { achievements, type Entry } from './daily-results';

/** "Streak: 3 days (longest 5) · Best: 35 moves, par 33", or as much of it as there is. */
export function achievementsInWords(results: readonly Entry[], game: string, today: number): string {
  const { streak, longest, best } = achievements(results, game, today);
  const parts = [
    longest > 0 && t(streak < longest ? 'daily-streak.longest' : 'daily-streak', { days: streak, longest }),
    best && t(best.par === null ? 'daily-best' : 'daily-best.par', { moves: best.moves ?? 0, par: best.par ?? 0 }),
  ];
  return parts.filter(Boolean).join(' · ');
}
