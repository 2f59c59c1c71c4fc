<!-- @component One effect or step. With conditions it reads "if … then …". -->
<script lang="ts">
  import type { DraftForm, Phrase } from '../api/wire';
  import { replaced } from '../ui/lists';
  import { t } from '../words/words.svelte';
  import Adder from './Adder.svelte';
  import { formChoice, formsFor, type Setting } from './choices';
  import { putTogether, takenApart, type Guarded, type Rewrite } from './phrase';
  import PhraseControls from './PhraseControls.svelte';
  import Removable from './Removable.svelte';

  interface Props {
    form: DraftForm;
    label: string;
    phrase: Phrase;
    kind: '{effect}' | '{step}';
    setting: Setting;
    onchange: (rewrite: Rewrite) => Promise<void>;
    onremove: () => void;
  }

  const { form, label, phrase, kind, setting, onchange, onremove }: Props = $props();
  const { main, conditions } = $derived(takenApart(phrase));
  const hasRoom = $derived(formChoice(form, kind, putTogether(kind, { main, conditions: [...conditions, main] }).form));
  const offers = $derived(
    formsFor(form, '{condition}', setting).map(({ label, group, phrase }) => ({
      label,
      group,
      add: () => change((old) => ({ conditions: [...old.conditions, phrase] })),
    })),
  );

  function change(changes: (old: Guarded) => Partial<Guarded>): Promise<void> {
    return onchange((old) => putTogether(kind, { ...takenApart(old), ...changes(takenApart(old)) }));
  }

  /** Without `rewrite`, the condition is removed. */
  function changeCondition(index: number, rewrite?: Rewrite): Promise<void> {
    return change(({ conditions: all }) => {
      const old = all[index];
      return { conditions: replaced(all, index, ...(old && rewrite ? [rewrite(old)] : [])) };
    });
  }
</script>

<div class={['guarded', { conditional: conditions.length > 0 }]}>
  {#each conditions as condition, index (index)}
    {const name = $derived(t('workshop-if.label', { of: label, number: index + 1 }))}
    <b>{t(index === 0 ? 'workshop-if' : 'workshop-if.and')}</b>
    <Removable what={name} onremove={() => changeCondition(index)}>
      <PhraseControls
        {form}
        label={name}
        kind={'{condition}'}
        phrase={condition}
        {setting}
        onchange={(rewrite) => changeCondition(index, rewrite)}
      />
    </Removable>
  {/each}
  {#if conditions.length > 0}<b>{t('workshop-if.then')}</b>{/if}
  <Removable what={formChoice(form, kind, main.form)?.label ?? label} {onremove}>
    <PhraseControls
      {form}
      {label}
      {kind}
      phrase={main}
      {setting}
      onchange={(rewrite) => change((old) => ({ main: rewrite(old.main) }))}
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
  .guarded {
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
