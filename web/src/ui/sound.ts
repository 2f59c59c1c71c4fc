import { settings } from '../storage/settings';

/** A short tone: pitch in hertz, start and length in seconds. */
type Tone = readonly [pitch: number, start: number, length: number];

const SOUNDS = {
  move: [
    [210, 0, 0.07],
    [620, 0, 0.025],
  ],
  draw: [[440, 0, 0.04]],
  flip: [
    [330, 0, 0.05],
    [440, 0.06, 0.06],
  ],
  capture: [
    [300, 0, 0.06],
    [170, 0.06, 0.14],
  ],
  turn: [
    [659, 0, 0.18],
    [880, 0.12, 0.3],
  ],
  refuse: [[130, 0, 0.16]],
  win: [
    [523, 0, 0.25],
    [659, 0.11, 0.25],
    [784, 0.22, 0.5],
  ],
  end: [
    [392, 0, 0.25],
    [330, 0.15, 0.45],
  ],
} as const satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.12;
/** A sound that could not start within this many milliseconds would no longer mean anything. */
const STALE = 1000;
let context: AudioContext | undefined;

/** Safari lets audio start only just after a touch, and stops it when the screen locks. Once started it may play at any time. */
export function keepAudioReady(): void {
  // A finger counts as a touch when it lifts, and a drag brings no click.
  for (const touch of ['pointerup', 'touchend', 'click', 'keydown']) addEventListener(touch, wake, { capture: true });
  document.addEventListener('visibilitychange', () => context && !document.hidden && wake());
}

function wake(): void {
  if (!settings.value.sound || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  void resume(context);
}

/** Safari calls a locked screen's state `interrupted`, not `suspended`. A refusal only means silence until the next touch. */
async function resume(audio: AudioContext): Promise<void> {
  if (audio.state !== 'running') await audio.resume().catch(() => undefined);
}

export function playSound(sound: Sound): void {
  // The touch may be the one that turns the sound on.
  // eslint-disable-next-line compat/compat -- Where it is missing, the next touch does that.
  if (globalThis.navigator?.userActivation?.isActive) wake();
  const audio = context;
  const asked = Date.now();
  if (!settings.value.sound || !audio) return;
  // Tones given to stopped audio would all play at the next touch.
  void resume(audio).then(() => audio.state === 'running' && Date.now() - asked < STALE && play(audio, sound));
}

function play(audio: AudioContext, sound: Sound): void {
  for (const [pitch, start, length] of SOUNDS[sound]) {
    const at = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(envelope).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
