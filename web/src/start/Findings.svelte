<!-- @component What the lab and the solver found out about a built-in ruleset. -->
<script lang="ts">
  import type { Profile } from '../api/wire';
  import { surveyNotes } from '../patience/figures';
  import { remedyKey } from '../rules/remedy';
  import Icon from '../ui/Icon.svelte';
  import { listed, t } from '../words/words.svelte';

  const { name, profile, isDealtEvenly }: { name: string; profile: Profile; isDealtEvenly: boolean } = $props();
  const { decider, flaws, favoured, remedy } = $derived(profile);
  const faults = $derived(
    flaws.map((flaw) => t(`caveat.${flaw}`, { seats: listed(favoured.map(String)), count: favoured.length })),
  );
  const survey = $derived(surveyNotes(name));
</script>

<ul>
  {#if decider !== 'unclear' && decider !== 'too-hard'}
    <li><Icon name={decider === 'luck' || decider === 'both' ? 'die' : 'target'} /> {t(`note-decider.${decider}`)}</li>
  {/if}
  {#each survey as [icon, words] (icon)}<li><Icon name={icon} /> {words}</li>{/each}
</ul>
{#if flaws.length > 0}
  <p>
    {t('caveat', { faults: listed(faults) })}
    {#if isDealtEvenly}{t('caveat.even')}{/if}
    {#if remedy}{t('caveat.remedy', { title: t(remedyKey(remedy)) })}{/if}
  </p>
{:else if survey.length === 0}
  <p>{t('findings.sound')}</p>
{/if}
