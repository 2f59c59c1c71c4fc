import { language, t } from '../words/words.svelte';
import type { Summary } from './summary';

/** With whom and when: "Anna, computer level 2 · 25 Dec, 14:05". */
export function circumstances({ names, level, at }: Summary): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const when = new Date(at).toLocaleString(locale, { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
  const company = [...names, ...(level ? [t('history-computer', { level })] : [])].join(', ');
  return company ? `${company} · ${when}` : when;
}
