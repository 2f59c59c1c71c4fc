import type { MatchPlan, MatchView } from '../api/wire';
import { t } from '../words/words.svelte';

/** "Match to 100". */
export function planName(plan: MatchPlan): string {
  if (plan === 'pair') return t('match-plan.pair');
  return 'deals' in plan ? t('match-plan.deals', { count: plan.deals }) : t('match-plan.total', { count: plan.total });
}

/** "Match to 100 · deal 3". */
export function matchProgress({ plan, deal }: MatchView): string {
  return `${planName(plan)} · ${t('match-deal', { number: deal })}`;
}
