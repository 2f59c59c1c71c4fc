import { optional } from '../words/words.svelte';

const FILES = import.meta.glob<string>('../../../examples/rules/*.toml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each example ruleset, by its file's name. */
export const EXAMPLES = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.toml$/g, ''), text]),
);

export function exampleTitle(name: string): string {
  return optional(`workshop-example-${name}`) ?? name;
}

/** An example's text, with its title in the player's language. */
export function titled(text: string, name: string): string {
  return text.replace(/^title = .*$/m, () => `title = ${JSON.stringify(exampleTitle(name))}`);
}
