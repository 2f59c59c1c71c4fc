import type { IconName } from '../ui/Icon.svelte';
import { language, t } from '../words/words.svelte';
import survey from './survey.json';

/** Rounds down, so that only a share of all is shown as 100%. */
function percent(share: number): string {
  return new Intl.NumberFormat(language(), { style: 'percent', maximumFractionDigits: 1 }).format(
    Math.floor(Math.round(share * 1e4) / 10) / 1000,
  );
}

/** What `quadradomino solve --deals` found out about a built-in patience, as notes for its screen. */
export function surveyNotes(name: string): [IconName, string][] {
  const row = survey.rulesets.find(({ game }) => game === name);
  if (!row) return [];
  const solved: [IconName, string] = [
    'check',
    t('note-winnable', { share: percent(row.solved.share), deals: row.deals }),
  ];
  return row.bot ? [solved, ['computer', t('note-winnable.bot', { share: percent(row.bot.share) })]] : [solved];
}
