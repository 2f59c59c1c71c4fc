<!-- @component One line of news about a table, with what can be done about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** An `urgent` one asks for attention. */
  const { text, urgent = false, children }: { text: string; urgent?: boolean; children?: Snippet } = $props();
</script>

<div class={['notice', { urgent }]}>
  <p role={urgent ? 'alert' : 'status'}>{text}</p>
  {@render children?.()}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 6px;
    padding: 0.3em 0.4em 0.3em 0.8em;
    border-radius: 10px;
    background: var(--sunken);
    font-size: min(1em, 0.9375rem);
  }

  .urgent {
    background: var(--notice);
    box-shadow: inset 0 0 0 1.5px var(--goal);
  }

  p {
    flex: 1 1 9em;
    overflow-wrap: anywhere;
  }

  .notice > :global(.button) {
    min-height: 34px;
    padding-inline: 10px;
  }
</style>
