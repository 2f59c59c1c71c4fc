import { backend, Problem } from '../api';
import type { ErrorReason } from '../api/problem';
import { EXAMPLES, titled } from '../rules/examples';
import { LONGEST_FILE, unpack } from '../rules/link';
import { isRemoved, isRestorable } from '../storage/removal';
import { download } from '../ui/download';
import { readTextFile } from '../ui/text-file';
import { language } from '../words/words.svelte';
import { savedGames } from './saved-games';

/** The text that an address names: a saved game, a built-in one, an example, or the rules in a link. */
export async function textAt(id: string, query: URLSearchParams): Promise<string> {
  const [game, example, packed] = [query.get('game'), query.get('example') ?? '', query.get('rules')];
  const saved = savedGames.value.find((saved) => saved.id === id);
  if (saved && (!isRemoved(saved) || isRestorable(saved))) return saved.text;
  if (packed) return unpack(packed);
  if (game) return (await backend.job('workshop', { game, seed: 0, language: language() })).text;
  const rules = EXAMPLES.get(example);
  if (!rules) throw new Problem({ error: 'there is no such saved game', why: { reason: 'not-saved-here' } });
  return titled(rules, example);
}

/** A ruleset file's text, and the title in it, or its name if it has a fault. */
export async function readFile(file: File): Promise<{ text: string; title: string }> {
  const refusal = (reason: ErrorReason): Problem =>
    new Problem({ error: 'this is no ruleset file', why: { reason, name: file.name } });
  if ((await file.slice(0, 5).text()) === '%PDF-') throw refusal('pdf-for-rules');
  const text = await readTextFile(file, LONGEST_FILE, 'file-too-long');
  if (!text.trim()) throw refusal('empty-record-file');
  const draft = await backend.job('workshop', { rules: text, seed: 0, language: language() }).catch(() => undefined);
  return { text, title: draft?.form?.statement.title ?? file.name.replace(/\.toml$/i, '') };
}

export function saveFile(title: string, text: string): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'rules';
  download(`${name}.toml`, new Blob([text], { type: 'application/toml' }));
}
