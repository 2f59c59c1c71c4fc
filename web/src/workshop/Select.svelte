<!-- @component A list that always shows what the file says, so that a refused choice springs back. -->
<script lang="ts">
  import { grouped } from './choices';

  interface Props {
    label: string;
    /** Leaves the label to screen readers. */
    bare?: boolean;
    /** It is offered too, if it is not among the options. */
    value: string;
    options: readonly string[];
    name: (option: string) => string;
    /** An option's heading, in a long list. */
    group?: (option: string) => string | null | undefined;
    onchange: (option: string) => Promise<void>;
  }

  const { label, bare = false, value, options, name, group, onchange }: Props = $props();
  const id = $props.id();
  let select: HTMLSelectElement | null;
  let changes = 0;
  const groups = $derived(
    grouped(options.includes(value) ? options : [value, ...options], (option) => group?.(option)),
  );

  /** On a closed list these keys would choose every option on the way, so they open it. */
  function openOnArrow(event: KeyboardEvent): void {
    if (!select?.showPicker || !/^(Arrow|Page|Home|End)/.test(event.key) || event.altKey) return;
    event.preventDefault();
    select.showPicker();
  }

  async function change(chosen: string): Promise<void> {
    const mine = ++changes;
    await onchange(chosen);
    if (select && mine === changes) select.value = value;
  }
</script>

{#snippet list(options: string[])}
  {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
{/snippet}

<div>
  <label for={id} class={bare ? 'unseen' : 'soft'}>{label}</label>
  <select
    bind:this={select}
    {id}
    {value}
    onkeydown={openOnArrow}
    onchange={(event) => change(event.currentTarget.value)}
  >
    {#each groups as [heading, members], index (index)}
      {#if heading}<optgroup label={heading}>{@render list(members)}</optgroup>{:else}{@render list(members)}{/if}
    {/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: 1;
    align-content: end;
    gap: 2px;
    min-width: 0;
  }

  select {
    width: 100%;
    text-overflow: ellipsis;
  }
</style>
