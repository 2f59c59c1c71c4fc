<script lang="ts">
  import type { Sitting } from '../api/sitting.svelte';
  import { t } from '../words/words.svelte';
  import { lasting } from '../ui/lasting.svelte';
  import Notice from './Notice.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  // A connection that comes straight back is not worth a word.
  const isLost = lasting(() => !sitting.isLive, 700);
</script>

{#if isLost()}<Notice urgent text={t('online-lost')} />{/if}
