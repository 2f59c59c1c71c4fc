<!-- @component One effect. With conditions it reads "if … then …". -->
<script lang="ts">
  import type { DraftForm, Phrase } from '../api/wire';
  import { replaced } from '../ui/lists';
  import { t } from '../words/words.svelte';
  import Adder from './Adder.svelte';
  import { formLabel, formsFor } from './choices';
  import { putTogether, takenApart, type Consequence, type Rewrite } from './phrase';
  import PhraseControls from './PhraseControls.svelte';
  import Removable from './Removable.svelte';

  interface Props {
    form: DraftForm;
    label: string;
    phrase: Phrase;
    /** The forms that have no place here. */
    unsuited: readonly string[];
    onchange: (rewrite: Rewrite) => Promise<void>;
    onremove: () => void;
  }

  const { form, label, phrase, unsuited, onchange, onremove }: Props = $props();
  const { effect, conditions } = $derived(takenApart(phrase));
  const hasRoom = $derived.by(() => {
    const longer = putTogether({ effect, conditions: [...conditions, effect] }).form;
    return form.choices.forms['{effect}']?.some((sample) => sample.phrase.form === longer);
  });
  const offers = $derived(
    formsFor(form, '{condition}', unsuited).map((sample) => ({
      label: sample.label,
      add: () => change((old) => ({ conditions: [...old.conditions, sample.phrase] })),
    })),
  );

  function change(changes: (old: Consequence) => Partial<Consequence>): Promise<void> {
    return onchange((old) => putTogether({ ...takenApart(old), ...changes(takenApart(old)) }));
  }

  /** Without `rewrite`, the condition is removed. */
  function changeCondition(index: number, rewrite?: Rewrite): Promise<void> {
    return change(({ conditions: all }) => {
      const old = all[index];
      return { conditions: replaced(all, index, ...(old && rewrite ? [rewrite(old)] : [])) };
    });
  }
</script>

<div class={['effect', { conditional: conditions.length > 0 }]}>
  {#each conditions as condition, index (index)}
    {const name = $derived(t('workshop-if.label', { of: label, number: index + 1 }))}
    <b>{t(index === 0 ? 'workshop-if' : 'workshop-if.and')}</b>
    <Removable what={name} onremove={() => changeCondition(index)}>
      <PhraseControls
        {form}
        label={name}
        kind={'{condition}'}
        phrase={condition}
        {unsuited}
        onchange={(rewrite) => changeCondition(index, rewrite)}
      />
    </Removable>
  {/each}
  {#if conditions.length > 0}<b>{t('workshop-if.then')}</b>{/if}
  <Removable what={formLabel(form, '{effect}', effect)} {onremove}>
    <PhraseControls
      {form}
      {label}
      kind={'{effect}'}
      phrase={effect}
      {unsuited}
      onchange={(rewrite) => change((old) => ({ effect: rewrite(old.effect) }))}
    />
  </Removable>
  {#if hasRoom}
    <div>
      <Adder
        label={t('workshop-if.add')}
        short={t(conditions.length > 0 ? 'workshop-if.more' : 'workshop-if.first')}
        {offers}
      />
    </div>
  {/if}
</div>

<style>
  .effect {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
  }

  .conditional {
    padding: 6px 8px 0;
    border-radius: 10px;
    background: var(--sunken);
  }
</style>
