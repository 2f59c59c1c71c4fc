<!-- @component Chooses one of two keys of a move, or neither. The value goes over from one to the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, type MessageName } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import { valueName } from './choices';
  import Select from './Select.svelte';

  interface Props {
    bench: Bench;
    move: string;
    keys: [string, string];
    /** Names the choice, and with its attributes each key. */
    message: MessageName;
    /** The value with which a key starts. */
    first: unknown;
    /** The controls of the value at this path. */
    children: Snippet<[string[]]>;
  }

  const { bench, move, keys, message, first, children }: Props = $props();
  const path = (key: string): string[] => ['moves', move, key];
  const chosen = $derived(keys.find((key) => bench.at(...path(key)) !== undefined));

  function choose(option: string): Promise<void> {
    const value = chosen ? bench.at(...path(chosen)) : first;
    return bench.edit({
      do: 'set',
      changes: keys.map((key) => ({ path: path(key), value: key === option ? value : null })),
    });
  }
</script>

<div class="either">
  <Select
    label={t(message)}
    value={chosen ?? ''}
    options={['', ...keys]}
    name={(key) => valueName(message, key) ?? key}
    onchange={choose}
  />
  {#if chosen}<div class="value">{@render children(path(chosen))}</div>{/if}
</div>

<style>
  .either {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .value {
    display: flex;
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
  }
</style>
