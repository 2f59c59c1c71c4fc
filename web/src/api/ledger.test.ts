import { expect, test } from 'vitest';
import { fieldCollection, listCollection } from '../storage/collection';
import { digest } from '../storage/digest';
import { fields, Stored } from '../storage/stored.svelte';
import { reconcile, reviveLedger, unsent } from './ledger';

type Note = { id: string; text: string };

/** A browser that has a note with the text `own`, and last agreed with the server on `agreed` at the time 5. */
function meet(own: string, theirs: { at: number; by: string; text: string; after?: number }) {
  const notes = new Stored(
    'notes',
    (data) => (Array.isArray(data) ? data.map(({ id, text }) => ({ id, text })) : []) as Note[],
  );
  notes.update(() => [{ id: 'a', text: own }]);
  const collections = [
    listCollection(
      'notes',
      notes,
      ({ id }) => id,
      (one, other) => [{ ...one, text: `${one.text}+${other.text}` }],
    ),
  ];
  const ledger = reviveLedger({ id: 'me', agreed: { 'notes/a': [5, digest({ text: 'agreed', id: 'a' }), 'me', 0] } });
  const agreed = reconcile(ledger, collections, {
    'notes/a': { after: 5, ...theirs, value: { id: 'a', text: theirs.text } },
    'later/kind': { at: 9, by: 'x', after: 0, value: 1 },
  });
  return [notes.value[0]?.text, unsent({ ...ledger, agreed }, collections).length];
}

test.each([
  ['nothing changed', 'agreed', { at: 5, by: 'other', text: 'agreed' }, ['agreed', 0]],
  ['it changed here', 'mine', { at: 5, by: 'other', text: 'agreed' }, ['mine', 1]],
  ['it changed there', 'agreed', { at: 6, by: 'other', text: 'theirs' }, ['theirs', 0]],
  ['it changed in both places', 'mine', { at: 6, by: 'other', text: 'theirs' }, ['theirs+mine', 1]],
  ['it changed alike in both places', 'same', { at: 6, by: 'other', text: 'same' }, ['same', 0]],
  ['the answer to our own write was lost', 'second', { at: 6, by: 'me', text: 'first' }, ['second', 1]],
  ['our own write was more than storage could hold', 'agreed', { at: 6, by: 'me', text: 'larger' }, ['larger', 0]],
  [
    'another device wrote after a restore',
    'agreed',
    { at: 6, by: 'other', after: 4, text: 'theirs' },
    ['theirs+agreed', 1],
  ],
  ['the server was restored', 'agreed', { at: 4, by: 'other', text: 'old' }, ['agreed', 1]],
])('what a browser keeps, and whether it sends it, when %s', (_, own, theirs, expected) => {
  expect(meet(own, theirs)).toEqual(expected);
});

test('when two devices meet, a choice outweighs a default on either side', () => {
  const settings = new Stored('options', (data) => ({ theme: 'system', pace: 'normal', ...fields(data) }));
  settings.update((all) => ({ ...all, theme: 'dark' }));
  const kept = {
    'options/theme': { at: 1, by: 'x', after: 0, value: 'system' },
    'options/pace': { at: 1, by: 'x', after: 0, value: 'slow' },
  };
  reconcile(reviveLedger({}), [fieldCollection('options', settings)], kept);
  expect(settings.value).toEqual({ theme: 'dark', pace: 'slow' });
});
