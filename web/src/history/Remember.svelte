<!-- @component Keeps a table in the player's list of games, if they have a seat at it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sitting } from '../api/sitting.svelte';
  import { rememberGame } from './games';
  import { summarise } from './summary';

  const { sitting }: { sitting: Sitting } = $props();

  $effect(() => {
    const { id, view, outline, seats } = sitting;
    if (view && outline && seats.length > 0) untrack(() => rememberGame(summarise(id, view, outline, seats, Date.now())));
  });
</script>
