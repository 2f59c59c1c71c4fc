<!-- @component What this edition decided where the manual is silent, set apart from the manual's own rules. -->
<script lang="ts">
  import { paragraphs, t, type DataKey, type MessageName } from '../words/words.svelte';

  const { messages }: { messages: (MessageName | DataKey)[] } = $props();
  const rulings = $derived(messages.flatMap((message) => paragraphs(`${message}.rulings`)));
</script>

{#if rulings.length > 0}
  <details>
    <summary>{t('rules-rulings', { count: rulings.length })}</summary>
    <p class="soft">{t('rules-rulings.about')}</p>
    <ul>
      {#each rulings as ruling, index (index)}<li>{ruling}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  details {
    padding-left: 12px;
    border-left: 3px solid var(--line-strong);
    font-size: 0.9375rem;
  }

  li {
    margin: 6px 0 0 18px;
    list-style: disc;
  }
</style>
