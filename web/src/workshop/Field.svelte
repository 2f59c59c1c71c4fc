<!-- @component Chooses the text of one key. `message` names it, and its attributes name any values that `list` lacks. -->
<script lang="ts">
  import { t, type MessageName } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { valueName, wordChoice, wordLabel, wordsFor } from './choices';
  import Select from './Select.svelte';

  interface Props {
    bench: Bench;
    path: string[];
    message: MessageName;
    /** The vocabulary's list of words. By default, that of the key. */
    list?: string;
    /** By default, all of the list. */
    options?: readonly string[];
    /** Offers leaving the key out as a choice of its own. */
    optional?: boolean;
    /** The value that means the same as leaving the key out. */
    usual?: string;
    bare?: boolean;
  }

  const {
    bench,
    path,
    message,
    list = path.filter((_, index) => index === 0 || index === path.length - 1).join('.'),
    options,
    optional = false,
    usual = '',
    bare,
  }: Props = $props();
  const written = $derived([bench.at(...path) ?? ''].flat().join(' | '));
</script>

<Select
  label={t(message)}
  {bare}
  value={written || usual}
  options={[...(optional ? [''] : []), ...(options ?? wordsFor(bench.form, list))]}
  name={(option) =>
    valueName(message, option) ??
    wordLabel(bench.form, list, option) ??
    valueName(message, 'custom') ??
    t('workshop-custom')}
  group={(option) => wordChoice(bench.form, list, option)?.group}
  onchange={(option) => bench.set(path, option === usual || !option ? null : option)}
/>
