<script lang="ts">
  import type { Sitting } from '../api/sitting.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import TableDialog from './TableDialog.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { view, outline } = $derived(sitting);
  let isShown = $state(false);
</script>

{#if view && outline && !view.local}
  <button class="button" onclick={() => (isShown = true)}>
    <Icon name="people" /><span class="wordy">{t('online-table')}</span>
  </button>
  {#if isShown}<TableDialog {sitting} {view} {outline} onclose={() => (isShown = false)} />{/if}
{/if}
