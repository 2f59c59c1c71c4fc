import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchSocket } from './live';

class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static made: FakeSocket[] = [];
  readyState = FakeSocket.OPEN;
  sent: string[] = [];
  onmessage: ((message: { data: string }) => void) | null = null;

  constructor() {
    FakeSocket.made.push(this);
  }
  send(text: string) {
    this.sent.push(text);
  }
  close() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { baseURI: 'http://127.0.0.1/', addEventListener: () => {} });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a socket that falls silent is asked for a sign of life, and replaced if it gives none', () => {
  const watcher = { onView: vi.fn(), onConnection: vi.fn() };
  const stop = watchSocket('live', watcher);
  const [socket] = FakeSocket.made;
  socket?.onmessage?.({ data: '{"ply":0}' });
  vi.advanceTimersByTime(15_000);
  expect(socket?.sent).toEqual(['{"ping":true}']);

  socket?.onmessage?.({ data: '{"pong":true}' });
  vi.advanceTimersByTime(15_000);
  expect(watcher.onView.mock.calls).toEqual([[{ ply: 0 }, true]]);
  expect(watcher.onConnection.mock.calls).toEqual([[true]]);

  vi.advanceTimersByTime(2_000);
  expect(watcher.onConnection).toHaveBeenLastCalledWith(false);
  expect(FakeSocket.made).toHaveLength(2);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});
