<!-- @component The changes that the lab has shown to mend a ruleset, each ready to use. -->
<script lang="ts">
  import type { MendingSheet } from '../api/wire';
  import { t } from '../words/words.svelte';

  interface Props {
    sheet: MendingSheet;
    /** The index of the cure that the rules now have, or -1. */
    used: number;
    /** The rules are those that the lab tried. */
    isCurrent: boolean;
    onchange: (rules: string) => void;
  }

  const { sheet, used, isCurrent, onchange }: Props = $props();
  // A cure is a whole file, so it would undo whatever has been typed since.
  const isUntouched = $derived(isCurrent || used >= 0);
</script>

<p>{sheet.summary}</p>
{#each sheet.offers as offer, place (offer.rules)}
  <article class="stack">
    <h3>{offer.title}</h3>
    <ul>
      {#each offer.changes as change, index (index)}<li>{change}</li>{/each}
    </ul>
    <p class="soft">{offer.evidence}</p>
    <button
      class="button tonal"
      disabled={!isUntouched}
      aria-pressed={place === used}
      onclick={() => onchange(offer.rules)}
    >
      {t(place === used ? 'lab-panel.applied' : 'lab-panel.apply')}
    </button>
  </article>
{/each}

<style>
  article {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  ul {
    padding-left: 18px;
    font-size: 0.9375rem;
    list-style: disc;
  }

  button {
    align-self: start;
    justify-self: start;
  }
</style>
