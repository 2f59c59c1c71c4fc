<!-- @component A list of conditions or of effects. -->
<script lang="ts">
  import type { DraftForm, Phrase } from '../api/wire';
  import { replaced } from '../ui/lists';
  import { t, type MessageName, type MessageWith } from '../words/words.svelte';
  import Adder from './Adder.svelte';
  import type { Bench } from './bench.svelte';
  import { formLabel, formsFor } from './choices';
  import Effect from './Effect.svelte';
  import { written, type Rewrite } from './phrase';
  import PhraseControls from './PhraseControls.svelte';
  import Removable from './Removable.svelte';

  interface Props {
    bench: Bench;
    form: DraftForm;
    path: string[];
    /** Names the list, and with `.add` its last control. */
    message: Extract<MessageName, MessageWith<'add'>>;
    kind: '{condition}' | '{effect}';
    /** The forms that have no place here. */
    unsuited?: readonly string[];
    /** The last phrase cannot be removed. */
    required?: boolean;
  }

  const { bench, form, path, message, kind, unsuited = [], required = false }: Props = $props();
  const read = (text: string | undefined): Phrase | undefined =>
    bench.form?.[kind === '{effect}' ? 'effects' : 'conditions'][text ?? ''];
  const phrases = $derived([bench.at(...path) ?? []].flat().flatMap((text) => read(String(text)) ?? []));
  const samples = $derived(formsFor(form, kind, unsuited));
  const offers = $derived(samples.map(({ label, phrase }) => ({ label, add: () => add(written(phrase)) })));

  /** An edit still on its way may change a phrase's numbers or its place, so it is found by its form. */
  function change(shown: Phrase, index: number, rewrite: Rewrite | undefined): Promise<void> {
    const isIt = (text: string | undefined): boolean => read(text)?.form === shown.form;
    return bench.amend(path, (all) => {
      const at = isIt(all[index]) ? index : all.findIndex(isIt);
      const phrase = read(all[at]);
      return phrase ? replaced(all, at, ...(rewrite ? [written(rewrite(phrase))] : [])) : all;
    });
  }

  function add(text: string): Promise<void> {
    return bench.amend(path, (all) => (all.includes(text) ? all : [...all, text]));
  }
</script>

<fieldset>
  <legend class="soft">{t(message)}</legend>
  {#each phrases as phrase, index (index)}
    {const label = $derived(`${t(message)} ${index + 1}`)}
    {const onchange = (rewrite: Rewrite): Promise<void> => change(phrase, index, rewrite)}
    {const remove = (): Promise<void> => change(phrase, index, undefined)}
    <div class="line">
      {#if kind === '{effect}'}
        <Effect {form} {label} {phrase} {unsuited} {onchange} onremove={remove} />
      {:else}
        <Removable
          what={formLabel(form, kind, phrase)}
          onremove={required && phrases.length === 1 ? undefined : remove}
        >
          <PhraseControls {form} {label} {kind} {phrase} {unsuited} {onchange} />
        </Removable>
      {/if}
    </div>
  {/each}
  <Adder label={t(`${message}.add`)} {offers} />
</fieldset>

<style>
  legend {
    margin-bottom: 2px;
  }

  .line {
    margin-bottom: 8px;
  }
</style>
