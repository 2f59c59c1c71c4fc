<!-- @component A list of conditions or of effects. -->
<script lang="ts">
  import type { DraftForm, FormChoice, Phrase } from '../api/wire';
  import Icon from '../ui/Icon.svelte';
  import { replaced } from '../ui/lists';
  import { t, type MessageName, type MessageWith } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { written, type Rewrite } from './phrase';
  import PhraseControls from './PhraseControls.svelte';
  import Select from './Select.svelte';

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
  const samples = $derived((form.choices.forms[kind] ?? []).filter(({ phrase }) => !unsuited.includes(phrase.form)));
  const sampleOf = (option: string): FormChoice | undefined => samples.find(({ phrase }) => phrase.form === option);

  /**
   * An edit still on its way may change a phrase's numbers or its place, so it is found by its form. But arrow keys
   * choose one form after another before the first has been answered, and then only its place is sure.
   */
  function change(shown: Phrase, index: number, rewrite: Rewrite | undefined, isNewForm = false): Promise<void> {
    const isIt = (text: string | undefined): boolean => read(text)?.form === shown.form;
    return bench.amend(path, (all) => {
      const at = isNewForm || isIt(all[index]) ? index : all.findIndex(isIt);
      const phrase = read(all[at]);
      return phrase ? replaced(all, at, ...(rewrite ? [written(rewrite(phrase))] : [])) : all;
    });
  }

  function add(option: string): Promise<void> {
    const text = written(sampleOf(option)?.phrase ?? '');
    return bench.amend(path, (all) => (all.includes(text) ? all : [...all, text]));
  }
</script>

<fieldset>
  <legend class="soft">{t(message)}</legend>
  {#each phrases as phrase, index (index)}
    <div class="line">
      <PhraseControls
        {form}
        label="{t(message)} {index + 1}"
        {kind}
        {phrase}
        {unsuited}
        onchange={(rewrite, isNewForm) => change(phrase, index, rewrite, isNewForm)}
      />
      {#if !required || phrases.length > 1}
        <button
          class="button quiet"
          aria-label={t('workshop-remove', { what: sampleOf(phrase.form)?.label ?? '' })}
          onclick={() => change(phrase, index, undefined)}
        >
          <Icon name="close" />
        </button>
      {/if}
    </div>
  {/each}
  <div class="adding">
    <Select
      label={t(`${message}.add`)}
      bare
      value=""
      options={samples
        .map(({ phrase }) => phrase.form)
        .sort((a, b) => Number(a.includes(kind)) - Number(b.includes(kind)))}
      name={(option) => sampleOf(option)?.label ?? `+ ${t(`${message}.add`)}`}
      onchange={add}
    />
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 2px;
  }

  .line {
    display: flex;
    align-items: start;
    gap: 4px;
    margin-bottom: 8px;
  }

  .adding :global(select) {
    border-style: dashed;
    color: var(--ink-soft);
  }
</style>
