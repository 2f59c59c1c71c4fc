<!-- @component One of a few options, as a row of pills. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    options: readonly T[];
    value: T;
    label: (option: T) => string;
    onchange: (option: T) => void;
  }

  const { legend, options, value, label, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{legend}</legend>
  <div class="row">
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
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
