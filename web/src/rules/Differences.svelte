<!-- @component What a house game changes in the game that it is based on, down to the words. -->
<script lang="ts">
  import type { Statement } from '../api/wire';
  import { t } from '../words/words.svelte';
  import ChangedRule from './ChangedRule.svelte';

  const { statement, level }: { statement: Statement; level: 2 | 3 } = $props();
</script>

{#if statement.base && statement.differences.length === 0}
  <p class="soft">{t('house-differences.none', { base: statement.base })}</p>
{:else if statement.base}
  <div class="differences">
    <svelte:element this={`h${level}`} class="label">{t('house-differences', { base: statement.base })}</svelte:element>
    <ul>
      {#each statement.differences as { was, now }, index (index)}
        <ChangedRule {was} {now} />
      {/each}
    </ul>
  </div>
{/if}

<style>
  .differences,
  ul {
    display: grid;
    gap: 8px;
  }

  .differences {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--notice);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .label {
    color: inherit;
  }
</style>
