import { untrack } from 'svelte';

/** Asks at once, then every `period` milliseconds while the page is in sight. Call it while a component starts. */
export function keepAsking(ask: () => unknown, period: number): void {
  $effect(() => {
    const askIfSeen = (): void => void (document.hidden || ask());
    const timer = setInterval(askIfSeen, period);
    document.addEventListener('visibilitychange', askIfSeen);
    untrack(ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', askIfSeen);
    };
  });
}
