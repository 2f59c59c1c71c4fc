<!-- @component A button that asks for a file. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  /** A `large` one looks like a place to drop a file. */
  const { label, large = false, onpick }: { label: string; large?: boolean; onpick: (file: File) => void } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) onpick(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }
</script>

<label class={['button', { zone: large }]}>
  <Icon name="upload" />{label}
  <input class="unseen" type="file" {onchange} />
</label>

<style>
  label {
    position: relative;
    justify-self: start;
  }

  .zone {
    justify-self: stretch;
    min-height: 72px;
    border-style: dashed;
    border-width: 2px;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--active);
    outline-offset: 2px;
  }
</style>
