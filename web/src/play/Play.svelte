<!-- @component The screen of one table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../api';
  import { Sitting } from '../api/sitting.svelte';
  import type { ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { t } from '../words/words.svelte';
  import Table from './Table.svelte';

  const { id }: ScreenProps = $props();
  const sitting = new Sitting(untrack(() => id));
</script>

{#if sitting.outline && sitting.view}
  {#key `${sitting.restores}/${sitting.view.redeals}/${sitting.view.match?.deal}`}<Table
      {sitting}
      outline={sitting.outline}
      first={sitting.view}
    />{/key}
{:else if sitting.problem}
  <DeadEnd title={t('play-not-shown')} text={explain(sitting.problem)} retry={() => location.reload()} />
{:else}
  <h1 class="unseen">{t('play-loading')}</h1>
{/if}
