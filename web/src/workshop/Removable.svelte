<!-- @component A line of controls, and the cross that removes what they stand for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { what, onremove, children }: { what: string; onremove?: () => void; children: Snippet } = $props();
</script>

<div>
  {@render children()}
  {#if onremove}
    <button class="button quiet" aria-label={t('workshop-remove', { what })} onclick={() => onremove()}>
      <Icon name="close" />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: start;
    gap: 2px;
  }
</style>
