<!-- @component A list of conditions or of effects. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { numberIn, valueName, withNumber } from './choices';
  import Count from './Count.svelte';
  import Select from './Select.svelte';

  interface Props {
    bench: Bench;
    path: string[];
    /** Names the list, and with `.add` its last control. */
    message: string;
    options: readonly string[];
    /** The last phrase cannot be removed. */
    required?: boolean;
  }

  const { bench, path, message, options, required = false }: Props = $props();
  const phrases = $derived([bench.at(...path) ?? []].flat().map(String));
  const name = (phrase: string): string => valueName('workshop-phrase', phrase) ?? t('workshop-custom');
  const optionFor = (phrase: string): string => options.find((option) => withNumber(option, '') === withNumber(phrase, '')) ?? phrase;

  /** A phrase is found by its words, since an edit still on its way may change its number or its place. */
  function put(phrase: string, index: number, ...instead: string[]): Promise<void> {
    const isIt = (other: string): boolean => optionFor(other) === optionFor(phrase);
    return bench.amend(path, (all) => {
      const at = isIt(all[index] ?? '') ? index : all.findIndex(isIt);
      return at < 0 ? all : all.toSpliced(at, 1, ...instead);
    });
  }

  /** Arrow keys choose one option after another, before the first has been answered. */
  const choose = (index: number, option: string): Promise<void> => bench.amend(path, (all) => all.toSpliced(index, 1, option));
  const add = (option: string): Promise<void> => bench.amend(path, (all) => (all.includes(option) ? all : [...all, option]));
</script>

<fieldset>
  <legend class="soft">{t(message)}</legend>
  {#each phrases as phrase, index (index)}
    {const number = $derived(numberIn(phrase))}
    <div class="line">
      <Select label="{t(message)} {index + 1}" bare value={optionFor(phrase)} {options} {name} onchange={(option) => choose(index, option)} />
      {#if number}
        <Count label="N: {name(phrase)}" value={Number(number)} onchange={(value) => put(phrase, index, withNumber(phrase, String(value)))} />
      {/if}
      {#if !required || phrases.length > 1}
        <button class="button quiet" aria-label={t('workshop-remove', { what: name(phrase) })} onclick={() => put(phrase, index)}><Icon name="close" /></button>
      {/if}
    </div>
  {/each}
  <div class="adding">
    <Select
      label={t(`${message}.add`)}
      bare
      value=""
      options={options.filter((option) => !phrases.map(optionFor).includes(option))}
      name={(option) => (option ? name(option) : `+ ${t(`${message}.add`)}`)}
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
    gap: 4px;
    margin-bottom: 4px;
  }

  .adding :global(select) {
    border-style: dashed;
    color: var(--ink-soft);
  }
</style>
