<!-- @component Rules as they are generated from a file, with what differs from the base game first. -->
<script lang="ts">
  import type { Statement } from '../api/wire';
  import { t } from '../words/words.svelte';
  import Differences from './Differences.svelte';

  const { statement, level }: { statement: Statement; level: 2 | 3 } = $props();
</script>

{#if statement.description}<p class="own">{statement.description}</p>{/if}
{#if statement.author}<p class="own soft">{t('rules-author', { author: statement.author })}</p>{/if}
<Differences {statement} {level} />
{#each statement.sections as { title, paragraphs } (title)}
  <div>
    <svelte:element this={`h${level}`} class="label">{title}</svelte:element>
    <ul>
      {#each paragraphs as { key, text, changed } (key)}<li class={{ changed }}>{text}</li>{/each}
    </ul>
  </div>
{/each}
{#if statement.notes.length > 0}
  <div>
    <svelte:element this={`h${level}`} class="label">{t('rules-notes')}</svelte:element>
    {#each statement.notes as note, index (index)}<p class="own">{note}</p>{/each}
  </div>
{/if}

<style>
  .own {
    margin-top: 4px;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  ul {
    padding-left: 1.1em;
    font-size: 0.9375rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }

  li {
    margin-top: 4px;
  }

  .changed {
    border-radius: 4px;
    background: var(--notice);
  }
</style>
