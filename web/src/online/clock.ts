import { t } from '../words/words.svelte';

/** What a clock shows: "2 d 23 h", "1:05:00" or "4:07". It reads 0:00 only once the time is out. */
export function clockFace(milliseconds: number): string {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const days = Math.floor(total / 86_400);
  const hours = Math.floor(total / 3600) % 24;
  const minutes = Math.floor(total / 60) % 60;
  const padded = (count: number): string => String(count).padStart(2, '0');
  if (days > 0) return t('online-clock.days', { days, hours });
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(total % 60)}`;
}
