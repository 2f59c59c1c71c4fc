<!-- @component A sandbox on the screen: a heading, the board, the way to move, and a panel. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { refusal } from '../stage/move-words';
  import { Sitting } from '../api/sitting.svelte';
  import { drawTilesFor } from '../board/face-context';
  import { cropTo } from '../board/geometry';
  import { roomForBoard } from '../board/room';
  import Announcer from '../play/Announcer.svelte';
  import MoveButtons from '../play/MoveButtons.svelte';
  import PlayBoard from '../play/PlayBoard.svelte';
  import Shortcuts from '../play/Shortcuts.svelte';
  import Tray from '../play/Tray.svelte';
  import type { Keys } from '../stage/keys';
  import { Stage } from '../stage/stage.svelte';
  import { instruction, warnings } from '../stage/wording';
  import type { Sandbox } from './sandbox';

  interface Props {
    sandbox: Sandbox;
    head: Snippet<[Stage]>;
    /** Said in place of how to move. */
    remark?: (stage: Stage) => { words: string; mood?: 'good' | 'bad' } | undefined;
    /** Besides those that make a move. */
    keys: (stage: Stage) => Keys;
    children: Snippet<[Stage]>;
    /** The panel is long, and scrolls by itself on a phone. */
    hasLongPanel?: boolean;
  }

  const { sandbox, head, remark, keys, children, hasLongPanel = false }: Props = $props();
  const { outline, view } = untrack(() => sandbox.start);
  const sitting = untrack(() => new Sitting('', sandbox));
  const stage = new Stage(sitting, outline, { ...view, viewer: undefined });
  stage.holdsForcedMoves = true;
  drawTilesFor(() => outline);
  const desktop = new MediaQuery('(min-width: 1060px) and (min-height: 560px)');
  const wide = $derived(desktop.current);
  const crop = $derived(cropTo(stage.shownCells, stage.up));
  const said = $derived(
    stage.trouble ? { words: refusal(stage.outline, stage.trouble.error), mood: 'bad' } : remark?.(stage),
  );
  let board = $state<PlayBoard>();
  const toBoard = (): void => board?.focus();
</script>

{#if sitting.view}
  <div
    class={['play', wide ? 'wide' : 'compact', { hasLongPanel }]}
    style:--columns={crop.columns}
    style:--rows={crop.rows}
    data-ply={stage.scene.ply}
    data-ready={stage.picker && !stage.sending ? '' : undefined}
    data-aimed={stage.picker?.awaitsConfirmation && !stage.sending ? stage.picker.aimed?.move : undefined}
  >
    <div class="head">{@render head(stage)}</div>
    <div class="field" {@attach roomForBoard}><PlayBoard bind:this={board} {stage} /></div>
    <div class="side">
      <div class={['prompt', said?.mood]}>
        <p role="status">
          {said?.words ?? (stage.picker && instruction(stage.picker))}
          {#if stage.picker}<b>{warnings(stage).join(' ')}</b>{/if}
        </p>
        <MoveButtons {stage} wide={false} {toBoard} />
      </div>
      <Tray {stage} {wide} {toBoard} />
      {@render children(stage)}
    </div>
  </div>
  <Shortcuts {stage} {board} keys={keys(stage)} />
  <Announcer {stage} />
{/if}

<style>
  .play {
    --largest-cell: max(110px, var(--small-board) / var(--rows));
    --cell: min((100dvh - var(--header) - 2 * var(--margin) - var(--rim)) / var(--rows), var(--largest-cell));
    --board: calc(var(--cell) * var(--columns) + var(--rim));
    --margin: 4px;
    position: relative;
    display: grid;
    grid-template: auto minmax(160px, 1fr) auto / minmax(0, 1fr);
    gap: 5px;
    height: calc(100dvh - var(--header));
    margin: 0 auto;
    padding: var(--margin);
    font-size: clamp(0.8125rem, 2.1dvh, 1rem);
    line-height: 1.25;
  }

  .head,
  .side {
    display: flex;
    flex-direction: column;
    gap: 5px;
    min-width: 0;
  }

  .head {
    padding: 0 4px;
    overflow-wrap: anywhere;
  }

  .head :global(h1) {
    font-size: 1.3em;
  }

  .side > :global(*) {
    flex: none;
  }

  .field {
    display: grid;
    align-items: center;
  }

  .prompt {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 54px;
    padding: 2px 2px 2px 8px;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }

  .prompt p {
    flex: 1;
  }

  .good {
    border-color: var(--match);
    font-weight: 600;
  }

  .bad {
    border-color: var(--danger);
  }

  /* The site's header folds into two buttons here, as on the play screen. */
  @media (max-height: 800px) {
    .compact {
      --header: 0px;
    }

    .compact .head > :global(h1) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.3em;
      min-height: 34px;
      padding-right: 82px;
    }
  }

  @media (orientation: portrait) {
    .hasLongPanel .side {
      height: 42dvh;
      overflow-y: auto;
    }
  }

  @media (orientation: landscape) {
    .play {
      grid-template: auto minmax(0, 1fr) / min(var(--board), 100vw - 330px) minmax(0, 440px);
      justify-content: center;
      column-gap: 10px;
    }

    .field {
      grid-area: 1 / 1 / 3;
    }

    .side {
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .wide {
      --margin: 16px;
      gap: 16px 32px;
    }

    .wide :is(.head, .side) {
      gap: 12px;
    }

    .wide .head :global(h1) {
      font-size: 1.65rem;
    }

    .wide .field {
      align-items: start;
    }
  }
</style>
