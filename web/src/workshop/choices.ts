// What the controls offer, as a file writes it. The empty text stands for a key that is left out.
import type { Action } from '../api/wire';
import { optional } from '../words/words.svelte';

export const ACTIONS: Action[] = [
  'slide', 'step', 'jump', 'carry', 'transfer', 'turn', 'exit',
  'draw', 'open', 'lay', 'keep', 'drop', 'lay-from-hand',
  'take', 'take-pair', 'pass',
];
export const TILES = ['all', 'set-1', 'set-2', 'red', 'yellow', 'green', 'blue'];
export const WHOSE = ['', 'own', 'enemy', ...TILES.slice(1)];
export const FACINGS = ['north', 'south', 'east', 'west', 'random', 'face-down'];
export const LANDINGS = ['clean', 'joined', 'joins-own', 'joins-enemy', 'unlike', 'any'];
export const DIRECTIONS = ['', 'straight', 'diagonal', 'forward'];
export const PICKS = ['', 'lowest-rank', 'beside-face-up', 'matching-own'];
export const COUNTS = ['', 'taken', 'points', 'tiles', 'exits', 'hand'];
export const AREAS = [
  'centre', 'periphery', 'ring', 'inner', 'corners', 'dark', 'light',
  'south-half', 'north-half', 'own-half', 'enemy-half', 'near-edge', 'far-edge',
];

export const EFFECTS = ['score 1', 'take runs of 5', 'clear lines', 'win', 'put out'];
export const LANDING_EFFECTS = [
  'capture', 'capture lower', 'capture own', 'capture any', 'capture enemy-or-neutral',
  'turn matches face-down', 'turn face-down', 'score digits', ...EFFECTS,
];
export const CONDITIONS = [
  'no enemy tile', 'no own tile', 'no tile', 'some own tile',
  'some own tile on goal', 'every own tile on goal', 'every tile on goal', 'goals taken',
  '3 own tiles in a row', '3 forward arrows in a row', 'score 10 or more', 'no score', 'ahead',
  'hand empty', 'stock empty', 'stock left', 'nothing to open', 'tiles to open',
  'no clash', 'one side left', 'after reply', 'first move', 'after first move',
];

const NUMBER = /(?<![\w.-])\d+(?![\w.])/;

/** The number in a phrase such as `take runs of 5`. */
export function numberIn(phrase: string): string | undefined {
  return NUMBER.exec(phrase)?.[0];
}

export function withNumber(phrase: string, number: string): string {
  return phrase.replace(NUMBER, number);
}

/** The words for a value, from an attribute of `message`, if it is one that the controls know. */
export function valueName(message: string, value: string): string | undefined {
  const attribute = withNumber(value, 'n').replace(/[^\w-]+/g, '-') || 'default';
  return /^[a-z]/.test(attribute) ? optional(`${message}.${attribute}`) : undefined;
}
