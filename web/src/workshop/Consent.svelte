<!-- @component Says what else an edit would change, and asks whether to make it. -->
<script lang="ts">
  import ChangedRule from '../rules/ChangedRule.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from '../words/words.svelte';
  import type { Question } from './bench.svelte';

  const { question }: { question: Question } = $props();
  const changed = $derived(question.sideEffects.filter(({ was, now }) => was !== now));
  const rescored = $derived(question.sideEffects.filter(({ was, now }) => was === now));
</script>

<Confirm
  title={t('workshop-consent')}
  yes={t('workshop-consent.yes')}
  no={t('workshop-consent.no')}
  onconfirm={() => question.answer(true)}
  onclose={() => question.answer(false)}
>
  <ul class="stack">
    {#each changed as { was, now }, index (index)}<ChangedRule {was} {now} />{/each}
    {#each rescored as { now }, index (index)}<li><b>{t('workshop-consent.rescored')}</b> {now}</li>{/each}
  </ul>
  {#each question.cautions as caution, index (index)}<p class="callout">{caution}</p>{/each}
</Confirm>

<style>
  ul {
    overflow-wrap: anywhere;
  }
</style>
