<!-- @component Each figure with its interval. A share also gets a bar, with the interval as a line across its end. -->
<script lang="ts">
  import type { LabSheet } from '../api/wire';

  const { sheet }: { sheet: LabSheet } = $props();
</script>

<table>
  {#if sheet.columns.length > 1}
    <thead>
      <tr>
        <td></td>
        {#each sheet.columns as { letter } (letter)}<th scope="col">{letter}</th>{/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each sheet.rows as { label, figures } (label)}
      <tr>
        <th scope="row">{label}</th>
        {#each figures as figure, column (column)}
          <td>
            {#if figure}<b>{figure.value}</b> <small class="soft">{figure.interval}</small>{:else}–{/if}
            {#if figure?.bar}
              {const [low, mean, high] = $derived(figure.bar)}
              <svg aria-hidden="true">
                <rect width="{mean}%" height="100%" /><line x1="{low}%" x2="{high}%" y1="50%" y2="50%" />
              </svg>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 5px 8px 5px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  tbody th {
    font-weight: 400;
    line-height: 1.2;
  }

  small {
    font-size: 0.75rem;
    white-space: nowrap;
  }

  svg {
    display: block;
    width: 100%;
    height: 8px;
    background: var(--sunken);
  }

  rect {
    fill: var(--accent);
    fill-opacity: 0.55;
  }

  line {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
