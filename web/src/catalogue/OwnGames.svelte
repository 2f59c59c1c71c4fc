<!-- @component The best of the example rulesets, which are this project's and not the manual's. -->
<script lang="ts">
  import { backend } from '../api';
  import type { Outline } from '../api/wire';
  import { EXAMPLES, exampleTitle, titled } from '../rules/examples';
  import { pack } from '../rules/link';
  import { HOUSE, splitName } from '../rules/names';
  import { quickPlan } from '../start/start';
  import { Resource } from '../ui/resource.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { language } from '../words/words.svelte';
  import Card from './Card.svelte';
  import { seatsSuit } from './shelves';

  const { players }: { players: number } = $props();
  /** The median turns of a game or match, from `quadradomino lab FILE --games 12 --nodes 100`. */
  const SHELF = {
    'block-dominoes': 134,
    'block-dominoes+partners': 146,
    'draw-dominoes': 237,
    'all-fives': 60,
    connection: 37,
    gravity: 21,
    refill: 47,
    together: 23,
    'free-pairs': 24,
  };

  async function load([entry, turns]: [string, number]): Promise<{
    name: string;
    rules: string;
    outline: Outline;
    turns: number;
  }> {
    const { game, variants } = splitName(entry);
    const name = entry.replaceAll('+', '-');
    const file = EXAMPLES.get(game) ?? '';
    const text = titled(variants.length > 0 ? await backend.job('variants', { rules: file, variants }) : file, name);
    const { outline } = await backend.job('preview', { order: { rules: text } });
    return { name, rules: await pack(text), outline, turns };
  }

  const games = new Resource(() => {
    void language();
    return () => Promise.all(Object.entries(SHELF).map(load));
  });
  const shown = $derived(games.value?.filter(({ outline }) => seatsSuit(outline, players)));
</script>

<Trouble problem={games.problem} retry={games.retry} />
<ul class="cards">
  {#each shown ?? [] as { name, rules, outline, turns } (name)}
    {const plan = $derived({ ...quickPlan({ ...outline, name: HOUSE }, players), rules })}
    <Card {name} game={name} title={exampleTitle(name)} seats={outline} {turns} {plan} keepsSeats={players > 0} />
  {/each}
</ul>
