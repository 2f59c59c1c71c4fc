import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** Audio as Safari has it: it first starts only during a touch, and never while the screen is locked. */
let phone: { isTouched: boolean; isLocked: boolean; state: string; waiting: (() => void)[]; pitches: number[] };
let playSound: (sound: 'turn') => void;
const TURN = [659, 880];

beforeEach(async () => {
  phone = { isTouched: false, isLocked: false, state: 'suspended', waiting: [], pitches: [] };
  const window = new EventTarget();
  const document = new EventTarget();
  const node = {
    connect: () => node,
    setValueAtTime: () => node,
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
    stop() {},
  };
  const globals = {
    window,
    document,
    addEventListener: window.addEventListener.bind(window),
    AudioContext: class {
      get state() {
        return phone.state;
      }
      resume() {
        const resumed = new Promise<void>((resolve) => phone.waiting.push(resolve));
        if (phone.isLocked || (phone.state === 'suspended' && !phone.isTouched)) return resumed;
        phone.state = 'running';
        phone.waiting.splice(0).forEach((resolve) => resolve());
        return resumed;
      }
    },
    GainNode: function () {
      return { ...node, gain: node };
    },
    OscillatorNode: function (_: unknown, { frequency }: { frequency: number }) {
      return { ...node, start: () => phone.pitches.push(frequency) };
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.useFakeTimers();
  vi.resetModules();
  const sound = await import('./sound');
  sound.keepAudioReady();
  playSound = sound.playSound;
  phone.isTouched = true;
  window.dispatchEvent(new Event('pointerup'));
  phone.isTouched = false;
  await vi.advanceTimersByTimeAsync(60_000);
});

afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('a call is heard a minute after the last touch', async () => {
  playSound('turn');
  await vi.advanceTimersByTimeAsync(0);
  expect(phone.pitches).toEqual(TURN);
});

test('after a screen lock new calls are heard, and those made during it are not', async () => {
  Object.assign(phone, { isLocked: true, state: 'interrupted' });
  playSound('turn');
  await vi.advanceTimersByTimeAsync(60_000);
  phone.isLocked = false;
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.advanceTimersByTimeAsync(0);
  expect(phone).toMatchObject({ state: 'running', pitches: [] });

  phone.state = 'interrupted';
  playSound('turn');
  await vi.advanceTimersByTimeAsync(0);
  expect(phone.pitches).toEqual(TURN);
});
