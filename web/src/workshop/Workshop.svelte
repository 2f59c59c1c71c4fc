<script lang="ts" module>
  import { Bench } from './bench.svelte';

  /** The games last worked on, with their undo history and reports. `source` is the query that an unsaved one came from. */
  let recent: { bench: Bench; source: string }[] = [];
  const MOST_RECENT = 10;
</script>

<script lang="ts">
  import { explain } from '../api';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { address, amend } from '../navigation/router.svelte';
  import { followOtherDevices } from '../online/following.svelte';
  import { UNSAVED } from '../rules/link';
  import { Resource } from '../ui/resource.svelte';
  import { t } from '../words/words.svelte';
  import Editor from './Editor.svelte';
  import { textAt } from './sources';
  import Start from './Start.svelte';

  const { id, query }: ScreenProps = $props();
  followOtherDevices();

  const opened: Resource<Bench | undefined> = new Resource(() => {
    const place = id;
    const source = query;
    return async () => {
      if (!place) return undefined;
      // Saving gives a game its own address, and must not interrupt the work on it.
      const known = recent.find(
        (one) => (one.bench.id ?? one.source) === (place === UNSAVED ? source.toString() : place),
      );
      if (known) return known.bench;
      const bench = new Bench(await textAt(place, source), place === UNSAVED ? undefined : place, (saved) => {
        if (address().screen === 'workshop' && address().subject === UNSAVED) amend(href('workshop', saved));
      });
      recent = [{ bench, source: source.toString() }, ...recent].slice(0, MOST_RECENT);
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
