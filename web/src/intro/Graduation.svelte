<!-- @component The end of the introduction, which leads straight to a game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { loadCatalogue } from '../api/catalogue';
  import StartHere from '../catalogue/StartHere.svelte';
  import { href } from '../navigation/address';
  import { changeSettings } from '../storage/settings';
  import { Resource } from '../ui/resource.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const catalogue = new Resource(() => loadCatalogue);
  onMount(() => changeSettings({ introduced: true }));
</script>

<div class="screen">
  <div class="stack">
    <h1>{t('learn-done')}</h1>
    <p>{t('learn-done.text')}</p>
  </div>
  <Trouble problem={catalogue.problem} retry={catalogue.retry} />
  {#if catalogue.value}
    <h2 class="unseen">{t('start-here')}</h2>
    <StartHere catalogue={catalogue.value} />
  {/if}
  <div class="row">
    <a class="button" href={href('')}>{t('all-games')}</a>
    <a class="button" href={href('basics')}>{t('rules-basics-link')}</a>
  </div>
</div>
