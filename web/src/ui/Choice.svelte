<!-- @component One of a few options, as a row of pills. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    options: readonly T[];
    value: T;
    label: (option: T) => string;
    onchange: (option: T) => void;
    /** Stands over an option's words, and makes the pills into large buttons. */
    picture?: Snippet<[T]>;
  }

  const { legend, options, value, label, onchange, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{legend}</legend>
  <div class={['row', { pictured: picture }]}>
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {#if picture}<span>{@render picture(option)}</span>{/if}
        {label(option)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 6px;
  }

  label {
    position: relative;
    min-width: 40px;
    padding: 7px 13px;
    border: 1px solid var(--line-strong);
    border-radius: 20px;
    font-size: 0.9375rem;
    text-align: center;
  }

  .pictured {
    align-items: stretch;
  }

  .pictured label {
    flex: 1;
    padding: 8px 4px;
    border-radius: var(--radius);
    font-size: 0.875rem;
    line-height: 1.2;
  }

  span {
    display: block;
    margin-bottom: 2px;
    font-size: 1.4rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--active);
    outline-offset: 2px;
  }
</style>
