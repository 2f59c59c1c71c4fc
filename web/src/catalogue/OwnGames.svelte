<!-- @component The best of the example rulesets, which are this project's and not the manual's. -->
<script lang="ts">
  import { backend } from '../api';
  import type { Preview } from '../api/wire';
  import { EXAMPLES, exampleTitle, titled } from '../rules/examples';
  import { pack } from '../rules/link';
  import { HOUSE, splitName } from '../rules/names';
  import { planName } from '../stage/match';
  import { quickPlan } from '../start/start';
  import { Answer } from '../ui/answer.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { language, t } from '../words/words.svelte';
  import Card from './Card.svelte';

  const { players }: { players: number } = $props();
  const SHELF = ['block-dominoes', 'block-dominoes+partners', 'draw-dominoes', 'all-fives', 'connection', 'gravity', 'refill', 'together', 'free-pairs'];

  async function load(entry: string): Promise<Preview & { name: string; rules: string }> {
    const [{ game, variants }, name] = [splitName(entry), entry.replaceAll('+', '-')];
    const file = EXAMPLES.get(game) ?? '';
    const text = titled(variants.length > 0 ? await backend.job('variants', { rules: file, variants }) : file, name);
    return { ...(await backend.job('preview', { order: { rules: text } })), name, rules: await pack(text) };
  }

  const games = new Answer(() => {
    void language();
    return () => Promise.all(SHELF.map(load));
  });
  const shown = $derived(games.value?.filter(({ outline }) => !players || (outline.fewest_seats <= players && players <= outline.most_seats)));
</script>

<Trouble problem={games.problem} retry={games.retry} />
{#if shown?.length === 0}<p>{t('filter-none')}</p>{/if}
<ul class="cards">
  {#each shown ?? [] as { name, rules, outline, view } (name)}
    {const { fewest_seats: fewest, most_seats: most, sides, secret_hands, match_plan } = $derived(outline)}
    {const notes = $derived([fewest === most ? t('note-players', { count: most }) : t('note-players.range', { fewest, most }), secret_hands && t('own-games.secret'), match_plan && planName(match_plan)])}
    <Card
      {name}
      caption={t('own-games.caption')}
      title={exampleTitle(name)}
      goal={t(`workshop-example-${name}.about`)}
      picture={{ tiles: view.board, area: sides[0]?.area, goal: sides[0]?.goal, stocks: view.stocks.length }}
      plan={{ ...quickPlan({ ...outline, name: HOUSE }, players), rules }}
      hasCompany={most > 1}
      keepsSeats={players > 0}
    >
      <p class="soft">{notes.filter(Boolean).join(' · ')}</p>
    </Card>
  {/each}
</ul>

<style>
  .soft {
    font-size: 0.8125rem;
  }
</style>
