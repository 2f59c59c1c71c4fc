<!-- @component Three games to begin with: one of each family. -->
<script lang="ts">
  import type { Catalogue } from '../api/wire';
  import { t } from '../words/words.svelte';
  import GameCard from './GameCard.svelte';

  const { catalogue }: { catalogue: Catalogue } = $props();
  const FIRST_GAMES = [['14', 'start-here.race'], ['4', 'start-here.family'], ['8', 'start-here.alone']] as const;
</script>

<ul class="cards">
  {#each FIRST_GAMES as [name, why] (name)}
    {const ruleset = $derived(catalogue.rulesets.find((entry) => entry.name === name))}
    {#if ruleset}<GameCard {ruleset} why={t(why)} />{/if}
  {/each}
</ul>
