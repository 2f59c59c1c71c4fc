<!-- @component A whole number that always shows what the file says. -->
<script lang="ts">
  interface Props {
    label: string;
    /** The label is shown above it, and not only to screen readers. */
    isLabelled?: boolean;
    value: number;
    onchange: (value: number) => Promise<void>;
  }

  const { label, isLabelled = false, value, onchange }: Props = $props();

  async function change(input: HTMLInputElement): Promise<void> {
    if (Number.isSafeInteger(input.valueAsNumber) && input.valueAsNumber >= 0) await onchange(input.valueAsNumber);
    input.valueAsNumber = value;
  }
</script>

<label>
  <span class={isLabelled ? 'soft' : 'unseen'}>{label}</span>
  <input
    type="number"
    data-typed
    inputmode="numeric"
    min="0"
    {value}
    onchange={(event) => change(event.currentTarget)}
  />
</label>

<style>
  label {
    position: relative;
    display: grid;
    align-content: end;
    gap: 2px;
  }

  input {
    width: 4.2em;
    padding: 6px 4px 6px 10px;
  }
</style>
