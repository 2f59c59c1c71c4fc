<!-- @component A list that always shows what the file says, so that a refused choice springs back. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Leaves the label to screen readers. */
    bare?: boolean;
    /** It is offered too, if it is not among the options. */
    value: string;
    options: readonly string[];
    name: (option: string) => string;
    onchange: (option: string) => Promise<void>;
  }

  const { label, bare = false, value, options, name, onchange }: Props = $props();
  const id = $props.id();
  let select: HTMLSelectElement | null;
  let changes = 0;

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

<div>
  <label for={id} class={bare ? 'unseen' : 'soft'}>{label}</label>
  <select
    bind:this={select}
    {id}
    {value}
    onkeydown={openOnArrow}
    onchange={(event) => change(event.currentTarget.value)}
  >
    {#each options.includes(value) ? options : [value, ...options] as option (option)}
      <option value={option}>{name(option)}</option>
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
