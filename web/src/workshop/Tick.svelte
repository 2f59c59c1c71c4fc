<!-- @component A key that is true or left out. -->
<script lang="ts">
  import { t, type MessageName } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';

  const { bench, path, message }: { bench: Bench; path: string[]; message: MessageName } = $props();
  const checked = $derived(bench.at(...path) === true);

  async function change(box: HTMLInputElement): Promise<void> {
    await bench.set(path, box.checked || null);
    box.checked = checked;
  }
</script>

<label class="tick">
  <input type="checkbox" {checked} onchange={(event) => change(event.currentTarget)} />{t(message)}
</label>
