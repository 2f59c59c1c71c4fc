<!-- @component Controls that few games need, behind their heading. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  const { title, startsOpen, children }: { title: string; startsOpen: boolean; children: Snippet } = $props();
  let open = $state(untrack(() => startsOpen));
</script>

<details class={{ card: open }} bind:open>
  <summary>{title}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    padding-top: 0;
  }

  details:not(.card) {
    padding-inline: 14px;
    border: 1px solid transparent;
  }

  summary {
    padding-block: 8px;
  }
</style>
