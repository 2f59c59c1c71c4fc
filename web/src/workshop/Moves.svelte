<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action, DraftForm } from '../api/wire';
  import { t } from '../words/words.svelte';
  import Adder from './Adder.svelte';
  import type { Bench } from './bench.svelte';
  import { moveTitle } from './choices';
  import Entry from './Entry.svelte';
  import Fold from './Fold.svelte';
  import Move from './Move.svelte';
  import Phrases from './Phrases.svelte';

  const { bench, form }: { bench: Bench; form: DraftForm } = $props();
  const atFirst = untrack(() => form.moves.map(({ name }) => name));
  const offers = $derived(
    form.choices.words['moves.do']?.map(({ value, label, group }) => ({
      label,
      group,
      add: () => bench.edit({ do: 'add-move', action: value as Action }),
    })) ?? [],
  );
</script>

{#each form.moves as move (move.name)}
  <Entry
    title={moveTitle(form, move.name) ?? ''}
    told={bench.told(`moves.${move.name}`)}
    startsOpen={form.moves.length === 1 || !atFirst.includes(move.name)}
    onremove={form.moves.length > 1 ? () => bench.set(['moves', move.name], null) : undefined}
  >
    <Move {bench} {form} {move} />
  </Entry>
{/each}
<Adder label={t('workshop-add-move')} {offers} />
<Fold title={t('workshop-turn.fold')} startsOpen={bench.listAt('turn').length > 0}>
  <p class="soft">{t('workshop-turn.about')}</p>
  <Phrases
    {bench}
    {form}
    path={['turn']}
    message="workshop-turn"
    kind={'{step}'}
    setting={{ unsuited: form.unsuited_to_turn }}
  />
</Fold>
