<!-- @component The changes that the lab has shown to mend a ruleset, each ready to use. -->
<script lang="ts">
  import type { MendingSheet } from '../api/wire';
  import { t } from '../words/words.svelte';

  interface Props {
    sheet: MendingSheet;
    /** The text of the file as it is now, and as it was when the lab tried it. */
    rules: string;
    tested?: string;
    onchange: (rules: string) => void;
  }

  const { sheet, rules, tested, onchange }: Props = $props();
  // A cure is a whole file, so it would undo whatever has been typed since.
  const isUntouched = $derived(rules === tested || sheet.offers.some((offer) => offer.rules === rules));
</script>

<p>{sheet.summary}</p>
{#each sheet.offers as offer (offer.rules)}
  <article class="stack">
    <h3>{offer.title}</h3>
    <ul>
      {#each offer.changes as change, index (index)}<li>{change}</li>{/each}
    </ul>
    <p class="soft">{offer.evidence}</p>
    <button
      class="button tonal"
      disabled={!isUntouched}
      aria-pressed={offer.rules === rules}
      onclick={() => onchange(offer.rules)}
    >
      {t(offer.rules === rules ? 'lab-panel.applied' : 'lab-panel.apply')}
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
