<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action, DraftForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import Adder from './Adder.svelte';
  import type { Bench } from './bench.svelte';
  import { moveTitle } from './choices';
  import Entry from './Entry.svelte';
  import Move from './Move.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const titles = $derived(new Map(form.moves.map(({ name }) => [name, moveTitle(form, name) ?? name])));
  const atFirst = untrack(() => form.moves.map(({ name }) => name));
  const offers = $derived(
    form.choices.words['moves.do']?.map(({ value, label }) => ({
      label,
      add: () => bench.edit({ do: 'add-move', action: value as Action }),
    })) ?? [],
  );
</script>

{#each form.moves as move (move.name)}
  <Entry
    title={titles.get(move.name) ?? ''}
    told={bench.told(`moves.${move.name}`)}
    startsOpen={form.moves.length === 1 || !atFirst.includes(move.name)}
    onremove={form.moves.length > 1 ? () => bench.set(['moves', move.name], null) : undefined}
  >
    <Move {bench} {form} {move} {titles} />
  </Entry>
{/each}
<Adder label={t('workshop-add-move')} {offers} />
