// The page's side of the service worker, which keeps the site for use with the network off.
import { download } from './downloads';

let hasAsked = false;

export async function install(): Promise<void> {
  // There are no service workers over plain HTTP. The site then needs its host, and is otherwise the same.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const isServed = Boolean(workers?.controller);
  // A first visit's connection is the engine's until that has arrived. Whoever needs the engine reports a failure.
  const engine = download('engine').catch(() => undefined);
  if (!isServed) await engine;
  const registration = await workers?.register('./service-worker.js').catch(() => undefined);
  if (registration?.waiting && workers && isServed) {
    // A new release takes over as a page opens, never in mid-game.
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take-over');
  }
  addEventListener('appinstalled', keepTheKit);
  if (matchMedia('(display-mode: standalone)').matches) keepTheKit();
}

/** Someone who has made a move or installed the app is staying, and gets the kit, which otherwise loads on demand. */
export function keepTheKit(): void {
  if (hasAsked || !navigator.onLine) return;
  hasAsked = true;
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('keep-the-kit'));
  void navigator.storage?.persist?.();
}
