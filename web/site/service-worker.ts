// Keeps one release of the site for use with the network off. Games are stored elsewhere, and no update touches them.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. `KIT` is the module that prints, and `FILES` is everything else. */
declare const RELEASE: string, FILES: string[], KIT: string[];

/** One origin may hold several copies of the site, under different paths. */
const PREFIX = `quadradomino ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const keepOne = async (path: string): Promise<void> => {
    // An asset's name changes with its contents, so any copy of one will do.
    const isAsset = path.startsWith('assets/');
    const copy = await (isAsset ? caches : cache).match(path, { ignoreVary: true });
    await (copy ? cache.put(path, copy) : cache.add(new Request(path, { cache: isAsset ? 'default' : 'no-cache' })));
  };
  await Promise.all(paths.map(keepOne));
}

async function earlierCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length);
  const kept = await cache.match(path === '' || path === 'index.html' ? './' : request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && KIT.includes(path)) await cache.put(path, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener('install', (event) => {
  // An update must not take away what already worked offline.
  event.waitUntil(earlierCaches().then((earlier) => keep(earlier.length > 0 ? [...FILES, ...KIT] : FILES)));
});

self.addEventListener('activate', (event) => {
  const dropEarlier = earlierCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(dropEarlier.then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(self.registration.scope)) event.respondWith(answer(request));
});

self.addEventListener('message', (event) => {
  if (event.data === 'keep-the-kit') event.waitUntil(keep(KIT));
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
});

/** Another open tab still needs the files of its own release. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true, type: 'window' });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

export {};
