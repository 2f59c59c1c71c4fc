import type { Watcher } from './backend';
import type { View } from './wire';

const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

/** Keeps a socket to one table open, reconnecting by itself, until the function returned is called. */
export function watchSocket(path: string, tokens: readonly string[], watcher: Watcher): () => void {
  const address = new URL(path, document.baseURI);
  address.protocol = address.protocol.replace('http', 'ws');
  const listening = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retry = FIRST_RETRY;

  function drop(): void {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    old.onmessage = old.onclose = null;
    // Closing a socket that is still connecting is logged as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
    socket = undefined;
  }

  function lose(): void {
    drop();
    watcher.onConnection(false);
    // The jitter keeps a whole classroom from coming back in the same instant.
    timer = setTimeout(connect, retry * (0.5 + Math.random()));
    retry = Math.min(retry * 2, LONGEST_RETRY);
  }

  function connect(): void {
    drop();
    const opened = new WebSocket(address);
    socket = opened;
    // Tokens go in messages, since addresses end up in proxies' logs.
    opened.onopen = () => tokens.forEach((token) => opened.send(JSON.stringify({ token })));
    opened.onclose = lose;
    opened.onmessage = (message: MessageEvent<string>) => {
      retry = FIRST_RETRY;
      watcher.onConnection(true);
      watcher.onView(JSON.parse(message.data) as View);
    };
  }

  // A phone that slept or changed network may hold a socket that is dead and does not know it.
  addEventListener('offline', lose, listening);
  addEventListener('online', connect, listening);
  document.addEventListener('visibilitychange', () => document.hidden || connect(), listening);
  connect();
  return () => {
    listening.abort();
    drop();
  };
}
