<!-- @component A whole number that always shows what the file says. -->
<script lang="ts">
  const { label, value, onchange }: { label: string; value: number; onchange: (value: number) => Promise<void> } =
    $props();

  async function change(input: HTMLInputElement): Promise<void> {
    if (Number.isSafeInteger(input.valueAsNumber) && input.valueAsNumber >= 0) await onchange(input.valueAsNumber);
    input.valueAsNumber = value;
  }
</script>

<input
  type="number"
  data-typed
  inputmode="numeric"
  min="0"
  aria-label={label}
  {value}
  onchange={(event) => change(event.currentTarget)}
/>

<style>
  input {
    width: 4.2em;
    padding: 6px 4px 6px 10px;
  }
</style>
