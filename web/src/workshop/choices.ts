// What the controls offer comes with each form, from the referee's vocabulary.
import type { DraftForm, FormChoice, Phrase } from '../api/wire';
import { optional, type MessageName } from '../words/words.svelte';

/** The words that a key such as `moves.do`, or a slot such as `{area}`, takes. */
export function wordsFor(form: DraftForm | undefined, list: string): string[] {
  return form?.choices.words[list]?.map(({ value }) => value) ?? [];
}

export function wordLabel(form: DraftForm | undefined, list: string, word: string): string | undefined {
  return form?.choices.words[list]?.find(({ value }) => value === word)?.label;
}

/** The page's own words for a value, from an attribute of `message`. The empty text stands for a key that is left out. */
export function valueName(message: MessageName, value: string): string | undefined {
  const attribute = value.replace(/[^\w-]+/g, '-') || 'default';
  return /^[a-z]/.test(attribute) ? optional(`${message}.${attribute}`) : undefined;
}

/** A kind of move by its number and what it does: "2. Step". */
export function moveTitle(form: DraftForm, name: string): string | undefined {
  const index = form.moves.findIndex((move) => move.name.toLowerCase() === name.toLowerCase());
  return index < 0 ? undefined : `${index + 1}. ${wordLabel(form, 'moves.do', form.moves[index]?.action ?? '')}`;
}

/** The forms of `{condition}`, `{effect}` or `{count}` that have a place here. An effect's conditions have controls of their own. */
export function formsFor(form: DraftForm, kind: string, unsuited: readonly string[]): FormChoice[] {
  const all = form.choices.forms[kind] ?? [];
  return all.filter(({ phrase }) => !unsuited.includes(phrase.form) && !phrase.form.includes('{effect}'));
}

export function formLabel(form: DraftForm, kind: string, phrase: Phrase): string {
  return form.choices.forms[kind]?.find((sample) => sample.phrase.form === phrase.form)?.label ?? '';
}
