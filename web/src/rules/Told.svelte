<!-- @component Rules as they are generated from a file, with what differs from the base game first. -->
<script lang="ts">
  import type { Statement } from '../api/wire';
  import Differences from './Differences.svelte';

  const { statement, level }: { statement: Statement; level: 2 | 3 } = $props();
</script>

<Differences {statement} {level} />
{#each statement.sections as { title, paragraphs } (title)}
  <div>
    <svelte:element this={`h${level}`} class="label">{title}</svelte:element>
    <ul>
      {#each paragraphs as { key, text, changed } (key)}<li class={{ changed }}>{text}</li>{/each}
    </ul>
  </div>
{/each}

<style>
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
