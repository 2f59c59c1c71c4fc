<!-- @component Buttons that step through the game's moves. -->
<script lang="ts">
  import type { Stage } from '../stage/stage.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { stage, ends = false }: { stage: Stage; ends?: boolean } = $props();
  const { playback, scene, view } = $derived(stage);
</script>

{#snippet button(name: 'first' | 'back' | 'forward' | 'last', by: number)}
  {const isSpent = $derived(scene.ply === (by < 0 ? 0 : view.ply))}
  <!-- Not `disabled`, which would drop the keyboard's focus on reaching an end. -->
  <button
    class="button quiet"
    aria-label={t(`play-step.${name}`)}
    aria-disabled={isSpent}
    onclick={() => playback.step(by)}
  >
    <Icon {name} />
  </button>
{/snippet}

<div class={{ ends }} data-repeat>
  {#if ends}{@render button('first', -Infinity)}{/if}
  {@render button('back', -1)}
  {@render button('forward', 1)}
  {#if ends}{@render button('last', Infinity)}{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 0 auto;
    font-size: 1rem;
  }

  .ends {
    flex: none;
    border-top: 1px solid var(--line);
  }

  .button {
    flex: 1;
    min-width: 32px;
  }

  .ends .button {
    min-height: 34px;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
</style>
