<!-- @component The moves that are not made on the board, and turning and confirming one that is. -->
<script lang="ts">
  import { WORDS } from '../api/moves';
  import { isCell } from '../api/notation';
  import type { Move } from '../api/wire';
  import type { Stage } from '../stage/stage.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { stage, wide, toBoard }: { stage: Stage; wide: boolean; toBoard: () => void } = $props();
  const { picker, view, playback } = $derived(stage);
  const words = $derived(WORDS.filter((move) => view.legal.includes(move)));
  /** How far behind the table the screen may be before it offers to skip ahead. */
  const LAG = 16;

  /** The button is about to go, so someone who pressed it from the keyboard needs a new place to stand. */
  function press(event: MouseEvent, deed: () => void): void {
    deed();
    if (event.detail === 0) toBoard();
  }
</script>

{#snippet moveButton(move: Move, words: string, isMain: boolean)}
  <button
    class={['button', { primary: isMain, advised: move === stage.suggestion }]}
    data-move={move}
    onclick={(event) => press(event, () => void stage.play(move))}
  >
    {words}
  </button>
{/snippet}

<div class="buttons">
  {#if picker?.awaitsConfirmation}
    {#if picker.ways.length > 1}
      {const label = $derived(t(picker.hasSeveralKinds ? 'play-other-move' : 'play-turn'))}
      <button class="button" aria-label={label} data-turn data-repeat onclick={() => picker.turn()}>
        <Icon name={picker.hasSeveralKinds ? 'swap' : 'rotate'} />{#if wide}{label}{/if}
      </button>
    {/if}
    <button
      class="button primary"
      aria-label={t('play-confirm')}
      data-confirm
      onclick={(event) => press(event, () => picker.confirm())}
    >
      <Icon name="check" />{#if wide}{t('play-confirm')}{/if}
    </button>
    <button class="button quiet" aria-label={t('play-cancel')} onclick={(event) => press(event, () => picker.cancel())}>
      <Icon name="close" />
    </button>
  {:else if picker}
    {#if picker.canTurnInPlace}
      <button
        class="button"
        aria-label={t('play-turn')}
        onclick={(event) => press(event, () => isCell(picker.source) && picker.pick(picker.source))}
      >
        <Icon name="rotate" />{#if wide}{t('play-turn')}{/if}
      </button>
    {/if}
    {#each picker.onTheSpot as { kind, move } (move)}
      {@render moveButton(
        move,
        t(`play-button.${kind === 'open' ? 'choose' : kind === 'take' ? kind : 'exit'}`),
        kind === 'exit',
      )}
    {/each}
    {#each words as move (move)}
      {const name = $derived(view.previews[move]?.passing ?? move)}
      {@render moveButton(move, t(`play-button.${name}`), move === 'draw' || view.legal.length === 1)}
    {/each}
  {:else if playback.isBrowsing || view.ply - stage.scene.ply > LAG}
    <button class="button" onclick={(event) => press(event, () => playback.goTo(view.ply))}>
      {t(view.result || !playback.isBrowsing ? 'play-to-end' : 'play-to-game')}
    </button>
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    flex: none;
    gap: 5px;
  }

  .button {
    max-width: 9.5em;
    padding-inline: 0.8em;
  }

  .advised {
    box-shadow: 0 0 0 3px var(--advised);
  }
</style>
