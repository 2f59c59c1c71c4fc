<!-- @component The lab's report, already in words. The verdict comes first, so that a phone shows it without scrolling. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LabColumn, LabSheet } from '../api/wire';
  import Fold from '../ui/Fold.svelte';
  import { t } from '../words/words.svelte';
  import Evidence from './Evidence.svelte';
  import Figures from './Figures.svelte';
  import HeatMap from './HeatMap.svelte';
  import Lengths from './Lengths.svelte';

  const { sheet }: { sheet: LabSheet } = $props();
  const isComparison = $derived(sheet.columns.length > 1);
</script>

{#snippet columns(part: Snippet<[LabColumn]>, isPlot: boolean)}
  <div class={['columns', { plots: isPlot }]}>
    {#each sheet.columns as column (column.letter)}
      <div>
        {#if isComparison || !isPlot}<h4>{isPlot ? column.letter : column.title}</h4>{/if}
        {@render part(column)}
      </div>
    {/each}
  </div>
{/snippet}

{#snippet verdict(column: LabColumn)}
  <ul>
    {#each column.verdict as { text, is_flaw } (text)}<li class={{ flaw: is_flaw }}>{text}</li>{/each}
  </ul>
{/snippet}

{#snippet lengths(column: LabColumn)}<Lengths bars={column.lengths} />{/snippet}
{#snippet heat(column: LabColumn)}<HeatMap ranks={column.heat} />{/snippet}

<h3 class="label">{t('lab-heading.verdict')}</h3>
{@render columns(verdict, false)}
{#if isComparison}
  <h3 class="label">{t('lab-heading.comparison')}</h3>
  <ul>
    {#each sheet.comparison as text (text)}<li>{text}</li>{/each}
  </ul>
{/if}
<Fold title={t('lab-panel.evidence')}>
  {#each sheet.columns as column (column.letter)}
    {#if isComparison}<h4>{column.title}</h4>{/if}
    <Evidence evidence={column.evidence} />
  {/each}
</Fold>
<h3 class="label">{t('lab-heading.figures')}</h3>
<Figures {sheet} />
<h3 class="label">{t('lab-heading.lengths')}</h3>
{@render columns(lengths, true)}
<h3 class="label">{t('lab-heading.heat')}</h3>
{@render columns(heat, true)}
<p class="soft">{sheet.method}</p>

<style>
  h3 {
    margin-top: 10px;
  }

  h4 {
    margin: 0 0 4px;
    overflow-wrap: anywhere;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
    gap: 12px 20px;
  }

  .plots {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: none;
  }

  ul {
    padding-left: 18px;
    font-size: 0.9375rem;
    list-style: disc;
  }

  .flaw {
    color: var(--danger);
    font-weight: 600;
  }
</style>
