import { randomId } from './digest';
import { reviveText, Stored } from './stored.svelte';

const writer = new Stored('writer', reviveText);

/** This browser's name in the counts that each device keeps for itself, so that they add up. */
export function writerId(): string {
  if (!writer.latest) writer.update(() => randomId(6));
  return writer.latest;
}
