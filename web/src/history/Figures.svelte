<!-- @component One person's statistics, in all and game by game. -->
<script lang="ts">
  import type { Counts, Statistics } from '../api/wire';
  import { gameTitle, splitName } from '../rules/names';
  import { t } from '../words/words.svelte';

  const { figures }: { figures: Statistics } = $props();

  function together(game: string, parts: readonly Counts[]): Counts {
    const total = (name: 'played' | 'won' | 'drawn'): number => parts.reduce((sum, part) => sum + part[name], 0);
    return {
      game,
      played: total('played'),
      won: total('won'),
      drawn: total('drawn'),
      beaten: Math.max(...parts.map(({ beaten }) => beaten)),
    };
  }

  const numberOf = ({ game }: Counts): string => splitName(game).game;
  const all = $derived(together('', figures.byRuleset));
  /** A game's variants count with it, and the most played comes first. */
  const byGame = $derived(
    [...new Set(figures.byRuleset.map(numberOf))]
      .map((game) =>
        together(
          game,
          figures.byRuleset.filter((counts) => numberOf(counts) === game),
        ),
      )
      .sort((a, b) => b.played - a.played || a.game.localeCompare(b.game, 'en', { numeric: true })),
  );
  const headlines = $derived([
    ['figures-played', all.played],
    ['figures-won', `${all.won} · ${Math.round((100 * all.won) / all.played)}%`],
    ['figures-streak', figures.streak],
    ['figures-best-streak', figures.bestStreak],
  ] as const);
  const COLUMNS = ['game', 'played', 'won', 'drawn', 'level'] as const;
</script>

<section class="stack" aria-labelledby="figures">
  <h2 id="figures">{t('figures')}</h2>
  <dl>
    {#each headlines as [name, value] (name)}
      <div class="card">
        <dt class="soft">{t(name)}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <table>
    <thead class="soft">
      <tr>
        {#each COLUMNS as column (column)}<th scope="col">
            {t(`figures-column.${column}`)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each byGame as { game, played, won, drawn, beaten } (game)}
        <tr>
          <th scope="row">{gameTitle(game)}</th><td>{played}</td><td>{won}</td><td>{drawn}</td><td>{beaten || '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{t('figures.about')}</p>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 8px;
  }

  dd {
    font: 700 1.5rem/1.3 var(--serif);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 7px 4px;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: right;
  }

  thead {
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  th:first-child {
    text-align: left;
  }
</style>
