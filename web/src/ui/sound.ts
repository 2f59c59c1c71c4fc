import { settings } from '../storage/settings';

/** A short tone: pitch in hertz, start and length in seconds. */
type Tone = readonly [pitch: number, start: number, length: number];

const SOUNDS = {
  move: [[210, 0, 0.07], [620, 0, 0.025]],
  draw: [[440, 0, 0.04]],
  flip: [[330, 0, 0.05], [440, 0.06, 0.06]],
  capture: [[300, 0, 0.06], [170, 0.06, 0.14]],
  turn: [[659, 0, 0.18], [880, 0.12, 0.3]],
  refuse: [[130, 0, 0.16]],
  win: [[523, 0, 0.25], [659, 0.11, 0.25], [784, 0.22, 0.5]],
  end: [[392, 0, 0.25], [330, 0.15, 0.45]],
} as const satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.12;
let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers keep a page silent until it has been touched, and would play the backlog then.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  if (context.state === 'suspended') void context.resume();
  for (const [pitch, start, length] of SOUNDS[sound]) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(envelope).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
