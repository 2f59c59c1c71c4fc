import type { Watcher } from './backend';
import { deviceSecret } from './device';
import type { View } from './wire';

const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
/** After this much silence the server is asked for a sign of life, and after as much again it counts as lost. */
const QUIET = 8000;

/** A view that lists only the new moves, with the earlier ones from the view before it. */
function completed(view: View, before: View): View {
  const known = view.moves_from;
  if (known === undefined) return view;
  return {
    ...view,
    moves: [...before.moves.slice(0, known), ...view.moves],
    movers: [...before.movers.slice(0, known), ...view.movers],
    follow_ups: [...before.follow_ups.filter((ply) => ply < known), ...view.follow_ups],
  };
}

/** Keeps a socket to one table open, reconnecting by itself, until the function returned is called. */
export function watchSocket(path: string, watcher: Watcher): () => void {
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

  /** A network that fails without a word leaves a socket open for minutes. */
  function expectNews(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ping: true }));
      timer = setTimeout(lose, QUIET);
    }, QUIET);
  }

  function connect(): void {
    drop();
    expectNews();
    // A socket takes no headers, so the device's secret goes as a second protocol.
    const opened = new WebSocket(address, ['quadradomino', deviceSecret.latest].filter(Boolean));
    socket = opened;
    let last: View | undefined;
    opened.onopen = () => opened.send(JSON.stringify({ player: true, brief: true }));
    opened.onclose = lose;
    opened.onmessage = (message: MessageEvent<string>) => {
      retry = FIRST_RETRY;
      expectNews();
      const news = JSON.parse(message.data) as View | { pong: true };
      if ('pong' in news) return;
      watcher.onConnection(true);
      const isFirst = !last;
      last = last ? completed(news, last) : news;
      watcher.onView(last, isFirst);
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
