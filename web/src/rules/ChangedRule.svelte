<!-- @component A rule that is added, removed or changed, down to the words. -->
<script lang="ts">
  import type { Difference } from '../api/wire';
  import { t } from '../words/words.svelte';
  import { compare } from './compare';

  const { was, now }: Difference = $props();
</script>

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

<style>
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
