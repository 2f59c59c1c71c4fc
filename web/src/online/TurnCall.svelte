<!-- @component Says by the tab's title and a sound that it is this device's turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isOpen } from '../api/sitters';
  import type { Sitting } from '../api/sitting.svelte';
  import Title from '../navigation/Title.svelte';
  import { playSound } from '../ui/sound';
  import { t } from '../words/words.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  // The first player is called once the others have come.
  const isCalled = $derived(sitting.isMyTurn && !(sitting.view?.ply === 0 && sitting.view.seats.some(isOpen)));

  $effect(() => {
    if (isCalled) untrack(() => playSound('turn'));
  });
</script>

{#if isCalled}<Title part="alert" text={t('online-your-turn')} />{/if}
