<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../api';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { address, amend } from '../navigation/router.svelte';
  import { UNSAVED } from '../rules/link';
  import { Answer } from '../ui/answer.svelte';
  import { t } from '../words/words.svelte';
  import { Bench } from './bench.svelte';
  import Editor from './Editor.svelte';
  import { textAt } from './sources';
  import Start from './Start.svelte';

  const { id, query }: ScreenProps = $props();

  const opened: Answer<Bench | undefined> = new Answer(() => {
    const [place, source] = [id, query];
    const present = untrack(() => opened.value);
    return async () => {
      if (!place) return undefined;
      // Saving gives a game its own address, and must not interrupt the work on it.
      if (present?.id === place) return present;
      const bench = new Bench(await textAt(place, source), place === UNSAVED ? undefined : place, (saved) => {
        if (address().screen === 'workshop' && id === UNSAVED) amend(href('workshop', saved));
      });
      scrollTo(0, 0);
      return bench;
    };
  });
</script>

{#if !id}
  <Start />
{:else if opened.problem}
  <DeadEnd title={t('screen-workshop')} text={explain(opened.problem)} />
{:else if opened.value}
  {#key opened.value}<Editor bench={opened.value} />{/key}
{/if}
