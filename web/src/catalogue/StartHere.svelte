<!-- @component Three games to begin with: one of each family. -->
<script lang="ts">
  import type { Catalogue } from '../api/wire';
  import GameCard from './GameCard.svelte';

  const { catalogue }: { catalogue: Catalogue } = $props();
  const FIRST_GAMES = ['14', '4', '8'];
</script>

<ul class="cards">
  {#each FIRST_GAMES as name (name)}
    {const ruleset = $derived(catalogue.rulesets.find((entry) => entry.name === name))}
    {#if ruleset}<GameCard {ruleset} isGentle={ruleset.most_seats === 1} />{/if}
  {/each}
</ul>
