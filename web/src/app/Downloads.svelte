<!-- @component How much has arrived of the module that the static site is fetching. -->
<script lang="ts">
  import { arriving } from '../offline/downloads.svelte';
  import { locale, t } from '../words/words.svelte';

  /** A module that comes from the cache takes less than this, and should not flash by. */
  const QUIET_TIME = 400;

  const module = $derived((['engine', 'kit'] as const).find((name) => name in arriving));
  const done = $derived((module && arriving[module]) ?? 0);
  let isSlow = $state(false);

  $effect(() => {
    if (!module) return;
    const timer = setTimeout(() => (isSlow = true), QUIET_TIME);
    return () => {
      clearTimeout(timer);
      isSlow = false;
    };
  });
</script>

{#if module && isSlow}
  <div class="card">
    <span id="downloading">{t(`downloading.${module}`)}</span>
    <span class="soft" aria-hidden="true">{done.toLocaleString(locale(), { style: 'percent' })}</span>
    <progress value={done} aria-labelledby="downloading"></progress>
  </div>
{/if}

<style>
  /* It floats and lets taps through, so the catalogue can be used meanwhile and nothing moves when it goes. */
  .card {
    position: fixed;
    inset: auto 12px 16px;
    z-index: 4;
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 6px 12px;
    max-width: 360px;
    margin: auto;
    box-shadow: var(--shadow);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }

  progress {
    grid-column: 1 / 3;
    width: 100%;
  }
</style>
