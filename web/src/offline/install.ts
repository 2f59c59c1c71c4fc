// The page's side of the service worker, which keeps the site for use with the network off.

let hasAsked = false;

export async function install(): Promise<void> {
  // There are no service workers over plain HTTP. The site then needs its host, and is otherwise the same.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const isServed = Boolean(workers?.controller);
  const registration = await workers?.register('./service-worker.js').catch(() => undefined);
  if (registration?.waiting && workers && isServed) {
    // A new release takes over as a page opens, never in mid-game.
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take-over');
  }
  // What was fetched before the service worker started, such as the language, is kept too. A worker that served
  // this page has it already, and a message would wake it just as a new release is stopping it, which stalls the update.
  const fetched = (): string[] => performance.getEntriesByType('resource').map(({ name }) => name);
  if (!isServed) void workers?.ready.then(({ active }) => active?.postMessage(fetched()));
  addEventListener('appinstalled', fetchTheRest);
  if (matchMedia('(display-mode: standalone)').matches) fetchTheRest();
}

/** Someone who has made a move or installed the app is staying, and gets the parts that otherwise load on demand. */
export function fetchTheRest(): void {
  if (hasAsked || !navigator.onLine) return;
  hasAsked = true;
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('fetch-the-rest'));
  void navigator.storage?.persist?.();
}
