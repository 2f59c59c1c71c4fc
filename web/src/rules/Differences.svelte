<!-- @component What a house game changes in the game that it is based on, down to the words. -->
<script lang="ts">
  import type { Statement } from '../api/wire';
  import { t } from '../words/words.svelte';
  import { compare } from './compare';

  const { statement, level }: { statement: Statement; level: 2 | 3 } = $props();
</script>

{#if statement.base && statement.differences.length === 0}
  <p class="soft">{t('house-differences.none', { base: statement.base })}</p>
{:else if statement.base}
  <div class="differences">
    <svelte:element this={`h${level}`} class="label">{t('house-differences', { base: statement.base })}</svelte:element>
    <ul>
      {#each statement.differences as { was, now }, index (index)}
        <li>
          <b>{t(`house-differences.${was && now ? 'changed' : now ? 'added' : 'removed'}`)}</b>
          {#if was && now}
            {const { start, old, fresh, end } = $derived(compare(was, now))}
            {start}
            {#if old}<del><span class="unseen">{t('house-differences.was')}</span>{old}</del>{/if}
            {#if fresh}<ins><span class="unseen">{t('house-differences.now')}</span>{fresh}</ins>{/if}
            {end}
          {:else if now}
            {now}
          {:else}
            <del>{was}</del>
          {/if}
        </li>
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

  li {
    position: relative;
  }

  ins {
    font-weight: 700;
    text-decoration-color: var(--match);
    text-decoration-thickness: 2px;
    text-underline-offset: 3px;
  }
</style>
