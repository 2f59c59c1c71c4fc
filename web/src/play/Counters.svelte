<!-- @component The counters that the rules keep for one seat. -->
<script lang="ts">
  import type { Scene, Seat } from '../api/wire';

  const { scene, seat }: { scene: Scene; seat: Seat } = $props();
  const counters = $derived(Object.entries(scene.counters ?? {}));
</script>

{#if counters.length > 0}
  <dl>
    {#each counters as [name, values] (name)}
      <div data-counter={name}>
        <dt>{name}</dt>
        <dd>{values[seat - 1]}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 0.8em;
    min-width: 0;
    margin: 0;
    font-size: max(12px, 0.8125em);
  }

  div {
    display: flex;
    gap: 0.35em;
    max-width: 100%;
  }

  dt {
    overflow: hidden;
    color: var(--ink-soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
