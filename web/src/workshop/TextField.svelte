<!-- @component Free text that a key holds. It is saved at each pause in the typing. -->
<script lang="ts">
  import type { Bench } from './bench.svelte';

  const PAUSE = 700;

  interface Props {
    bench: Bench;
    path: string[];
    label: string;
    maxlength: number;
  }

  const { bench, path, label, maxlength }: Props = $props();
  /** What is in the field while it has the focus. The file's text must not overwrite it under the hand. */
  let typed = $state<string>();
  let pause: ReturnType<typeof setTimeout> | undefined;
  let latest = Promise.resolve();

  function type(field: HTMLInputElement): void {
    typed = field.value;
    clearTimeout(pause);
    pause = setTimeout(() => field.dispatchEvent(new Event('change', { bubbles: true })), PAUSE);
  }

  function save(): void {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    latest = bench.set(path, typed?.trim() || null);
  }

  async function leave(): Promise<void> {
    const left = typed;
    save();
    await latest;
    if (typed === left && !bench.hasUnsavedEdit) typed = undefined;
  }

  $effect(() => save);
</script>

<input
  type="text"
  data-typed
  {maxlength}
  aria-label={label}
  placeholder={label}
  disabled={!bench.form || bench.mistake !== null}
  value={typed ?? String(bench.at(...path) ?? '')}
  oninput={(event) => type(event.currentTarget)}
  onchange={save}
  onblur={leave}
/>
