<!-- @component Chooses the text of one key. `message` names it, and the attributes of `values` name its values. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { valueName } from './choices';
  import Select from './Select.svelte';

  interface Props {
    bench: Bench;
    path: string[];
    message: string;
    values?: string;
    options: readonly string[];
    /** The value that means the same as leaving the key out. */
    usual?: string;
    bare?: boolean;
  }

  const { bench, path, message, values = message, options, usual = '', bare }: Props = $props();
  const written = $derived([bench.at(...path) ?? ''].flat().join(' | '));
</script>

<Select
  label={t(message)}
  {bare}
  value={written === usual ? '' : written}
  {options}
  name={(option) => valueName(message, option) ?? valueName(values, option) ?? valueName(message, 'custom') ?? t('workshop-custom')}
  onchange={(option) => bench.set(path, option || null)}
/>
