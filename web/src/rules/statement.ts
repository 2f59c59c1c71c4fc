import { backend } from '../api';
import type { Statement } from '../api/wire';
import { Resource } from '../ui/resource.svelte';
import { language } from '../words/words.svelte';

/** The generated rules of a house game, in the player's language. Call it while a component starts. */
export function statementOf(text: () => string): Resource<Statement> {
  return new Resource(() => {
    const input = { rules: text(), language: language() };
    return () => backend.job('statement', input);
  });
}
