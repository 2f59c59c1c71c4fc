<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { href } from '../navigation/address';
  import { restoreScroll } from '../navigation/router.svelte';
  import Daily from '../patience/Daily.svelte';
  import { Resource } from '../ui/resource.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import GameCard from './GameCard.svelte';

  const catalogue = new Resource(() => loadCatalogue);
</script>

<div class="screen">
  <div class="stack">
    <h1>{t('screen-patiences')}</h1>
    <p>{t('screen-patiences.about')} <a href={href('puzzles', '', { kind: 'finish' })}>{t('screen-puzzles')}</a></p>
  </div>
  <Trouble problem={catalogue.problem} retry={catalogue.retry} />
  {#if catalogue.value}
    <h2 class="unseen">{t('all-games')}</h2>
    <ul class="cards" {@attach restoreScroll}>
      {#each catalogue.value.rulesets.filter(({ most_seats }) => most_seats === 1) as ruleset (ruleset.name)}
        <GameCard {ruleset}><Daily {ruleset} /></GameCard>
      {/each}
    </ul>
  {/if}
</div>
