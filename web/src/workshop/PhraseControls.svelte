<!-- @component One condition, effect or count: its form, and a control for each slot. -->
<script lang="ts">
  import type { DraftForm, FormChoice, Phrase } from '../api/wire';
  import { t } from '../words/words.svelte';
  import { formsFor, moveTitle, wordLabel, wordsFor } from './choices';
  import Count from './Count.svelte';
  import { reshaped, slotsOf, withPart, type Rewrite } from './phrase';
  import PhraseControls from './PhraseControls.svelte';
  import Select from './Select.svelte';

  interface Props {
    form: DraftForm;
    label: string;
    /** `{condition}`, `{effect}` or `{count}`. */
    kind: string;
    phrase: Phrase;
    /** The forms that have no place here. */
    unsuited: readonly string[];
    /** It stands within a phrase of its own kind, and so cannot hold another. */
    isInner?: boolean;
    onchange: (rewrite: Rewrite) => Promise<void>;
  }

  const { form, label, kind, phrase, unsuited, isInner = false, onchange }: Props = $props();
  const samples = $derived(form.choices.forms[kind] ?? []);
  const options = $derived(
    formsFor(form, kind, unsuited)
      .map(({ phrase }) => phrase.form)
      .filter((option) => !(isInner && option.includes(kind))),
  );
  const sampleOf = (option: string): FormChoice | undefined => samples.find(({ phrase }) => phrase.form === option);
  const name = $derived(sampleOf(phrase.form)?.label ?? '');

  const choose = (option: string): Promise<void> =>
    onchange((old) => reshaped(old, sampleOf(option)?.phrase ?? old, kind));
  const fill = (index: number, text: string): Promise<void> => onchange((old) => withPart(old, index, text));

  function rewriteInner(index: number, rewrite: Rewrite): Promise<void> {
    return onchange((old) => {
      const inner = old.parts[index];
      return typeof inner === 'object' ? withPart(old, index, rewrite(inner)) : old;
    });
  }
</script>

<div class="phrase">
  <div class="form">
    <Select
      {label}
      bare
      value={phrase.form}
      {options}
      name={(option) => sampleOf(option)?.label ?? option}
      onchange={choose}
    />
  </div>
  {#each slotsOf(phrase) as slot, index (index)}
    {const part = $derived(phrase.parts[index] ?? '')}
    {const partLabel = $derived(t('workshop-slot', { of: name }))}
    {#if typeof part === 'object'}
      <div class="inner">
        <PhraseControls
          {form}
          label={partLabel}
          kind={slot}
          phrase={part}
          {unsuited}
          isInner={slot === kind}
          onchange={(rewrite) => rewriteInner(index, rewrite)}
        />
      </div>
    {:else if slot === '{n}'}
      <Count label="N: {name}" value={Number(part)} onchange={(value) => fill(index, String(value))} />
    {:else}
      <div class="word">
        <Select
          label={partLabel}
          bare
          value={part}
          options={slot === '{move}' ? form.moves.map(({ name }) => name) : wordsFor(form, slot)}
          name={(word) =>
            (slot === '{move}' ? moveTitle(form, word) : wordLabel(form, slot, word)) ??
            word.replace(/^on /, '').replace(/\b[a-h]\d/g, (cell) => cell.toUpperCase())}
          onchange={(word) => fill(index, word)}
        />
      </div>
    {/if}
  {/each}
</div>

<style>
  .phrase {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 4px;
    min-width: 0;
  }

  .form {
    flex: 3 1 12em;
    min-width: 0;
  }

  .word {
    flex: 1 1 7em;
    min-width: 0;
  }

  .inner {
    display: flex;
    flex: 1 1 100%;
    min-width: 0;
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
  }
</style>
