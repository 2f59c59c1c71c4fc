<!-- @component One person's statistics, in all and game by game. -->
<script lang="ts">
  import { gameTitle } from '../rules/names';
  import { t } from '../words/words.svelte';
  import type { Statistics } from './statistics';

  const { figures }: { figures: Statistics } = $props();
  const headlines = $derived([
    ['figures-played', figures.played],
    ['figures-won', `${figures.won} · ${Math.round((100 * figures.won) / figures.played)}%`],
    ['figures-streak', figures.streak],
    ['figures-best-streak', figures.bestStreak],
  ] as const);
</script>

<section class="stack" aria-labelledby="figures">
  <h2 id="figures">{t('figures')}</h2>
  <dl>
    {#each headlines as [name, value] (name)}
      <div class="card"><dt class="soft">{t(name)}</dt><dd>{value}</dd></div>
    {/each}
  </dl>
  <table>
    <thead class="soft">
      <tr>
        {#each ['game', 'played', 'won', 'drawn', 'level'] as column (column)}<th scope="col">{t(`figures-column.${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each figures.byGame as { game, played, won, drawn, bestLevel } (game)}
        <tr><th scope="row">{gameTitle(game)}</th><td>{played}</td><td>{won}</td><td>{drawn}</td><td>{bestLevel ?? '–'}</td></tr>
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
