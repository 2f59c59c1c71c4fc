// A condition or an effect is a form, such as `take runs of {n}`, and what fills its slots.
import type { Phrase, PhrasePart } from '../api/wire';
import { replaced } from '../ui/lists';

const SLOT = /\{\w+\}/g;

export type Rewrite = (phrase: Phrase) => Phrase;

export function slotsOf({ form }: Phrase): string[] {
  return form.match(SLOT) ?? [];
}

/** As a file writes it. */
export function written(part: PhrasePart): string {
  if (typeof part === 'string') return part;
  const parts = part.parts.map(written);
  return part.form
    .replace(SLOT, () => parts.shift() ?? '')
    .replace(/ +/g, ' ')
    .trim();
}

export function withPart(phrase: Phrase, index: number, part: PhrasePart): Phrase {
  return { ...phrase, parts: replaced(phrase.parts, index, part) };
}

/** `sample` with as much of `old` as has a place in it. `kind` is the slot that both could fill. */
export function reshaped(old: Phrase, sample: Phrase, kind: string): Phrase {
  const spare = slotsOf(old).map((slot, index) => ({ slot, part: old.parts[index] }));
  if (!slotsOf(old).includes(kind)) spare.push({ slot: kind, part: old });
  const take = (wanted: string): PhrasePart | undefined => {
    // A number that suits one form may be out of range in another.
    const at = wanted === '{n}' ? -1 : spare.findIndex(({ slot }) => slot === wanted);
    return at < 0 ? undefined : spare.splice(at, 1)[0]?.part;
  };
  return { ...sample, parts: slotsOf(sample).map((slot, index) => take(slot) ?? sample.parts[index] ?? '') };
}

/** An effect, and the conditions under which it follows. */
export interface Consequence {
  effect: Phrase;
  conditions: Phrase[];
}

export function takenApart(phrase: Phrase): Consequence {
  const [effect, ...conditions] = phrase.parts.filter((part) => typeof part === 'object');
  return effect && phrase.form.startsWith('{effect} if') ? { effect, conditions } : { effect: phrase, conditions: [] };
}

export function putTogether({ effect, conditions }: Consequence): Phrase {
  if (conditions.length === 0) return effect;
  return { form: `{effect} if ${conditions.map(() => '{condition}').join(' and ')}`, parts: [effect, ...conditions] };
}
