<!-- @component Boxes that always show what the file says, so that a refused tick springs back. -->
<script lang="ts">
  interface Props {
    legend: string;
    /** Leaves the legend to screen readers. */
    bare?: boolean;
    options: readonly string[];
    ticked: readonly string[];
    name: (option: string) => string | undefined;
    onchange: (option: string, isTicked: boolean) => Promise<void>;
  }

  const { legend, bare = false, options, ticked, name, onchange }: Props = $props();

  async function change(option: string, box: HTMLInputElement): Promise<void> {
    await onchange(option, box.checked);
    box.checked = ticked.includes(option);
  }
</script>

<fieldset>
  <legend class={bare ? 'unseen' : 'soft'}>{legend}</legend>
  {#each options as option (option)}
    <label class="tick">
      <input
        type="checkbox"
        checked={ticked.includes(option)}
        onchange={(event) => change(option, event.currentTarget)}
      />{name(option)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    position: relative;
    overflow-wrap: anywhere;
  }
</style>
