<!-- @component The points of each deal of a match, and the totals. Each player keeps a column as the seats move round. -->
<script lang="ts">
  import { matchProgress } from '../stage/match';
  import { seatName } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import { t } from '../words/words.svelte';

  const { stage }: { stage: Stage } = $props();
  const { match } = $derived(stage.view);
  const seats = $derived(
    stage.view.seats.map((_, index, all) => all.findIndex(({ participant }) => participant === index + 1) + 1),
  );
</script>

{#if match}
  <table class="card">
    <caption class="label">{matchProgress(match)}</caption>
    <thead>
      <tr>
        <th scope="col">{t('match-sheet.deal')}</th>
        {#each seats as seat (seat)}<th scope="col" title={seatName(stage, seat)}>{seatName(stage, seat)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each match.rows as row, index (index)}
        <tr>
          <th scope="row">{index + 1}</th>
          {#each seats as seat (seat)}<td>{row[seat - 1] || '–'}</td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('match-sheet.total')}</th>
        {#each seats as seat (seat)}<td>{match.totals[seat - 1]}</td>{/each}
      </tr>
    </tfoot>
  </table>
{/if}

<style>
  table {
    width: 100%;
    margin-block: 10px;
    padding: 4px 8px;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  caption {
    margin-bottom: 4px;
    text-align: start;
  }

  th {
    overflow: hidden;
    color: var(--ink-soft);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  tfoot :is(th, td) {
    border-top: 1px solid var(--line-strong);
    color: var(--ink);
    font-weight: 700;
  }
</style>
