<!-- @component The keys that work anywhere on the play screen. `KeyList` tells the player of them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { canUndo } from '../stage/abilities';
  import { isFree, shortcutOf } from '../stage/keys';
  import type { Stage } from '../stage/stage.svelte';
  import type { DialogName } from './Dialogs.svelte';
  import type PlayBoard from './PlayBoard.svelte';

  interface Props {
    stage: Stage;
    wide: boolean;
    open: (dialog: DialogName) => void;
    board: PlayBoard | undefined;
  }

  const { stage, wide, open, board }: Props = $props();
  const { picker, playback, view } = $derived(stage);

  function play(...moves: (string | undefined)[]): void {
    const move = view.legal.find((legal) => moves.includes(legal));
    if (picker && move) void stage.play(move);
  }

  async function type(): Promise<void> {
    if (!wide) open('more');
    await tick();
    document.getElementById('move-box')?.focus();
  }

  function pickFromHand(number: number): void {
    const tile = view.hands[stage.viewer - 1]?.[number - 1];
    if (!tile || view.held) return;
    stage.trouble = undefined;
    picker?.select(tile);
    board?.focus();
  }

  function cancel(): void {
    stage.trouble = undefined;
    if (picker) picker.cancel();
    else playback.goTo(view.ply);
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = event.shiftKey ? -1 : 1;
    const isOnControl = event.target instanceof Element && event.target.closest('a, button, summary');
    const deeds: Record<string, (() => unknown) | undefined> = {
      b: () => board?.focus(),
      n: () => board?.hop(way),
      r: () => picker?.turn(way),
      d: () => play('draw'),
      k: () => play('keep', 'drop'),
      x: () => play(picker?.exit),
      p: () => play('pass'),
      m: type,
      u: () => canUndo(stage) && stage.undo(),
      f: () => stage.turnBoard(),
      '/': () => open('keys'),
      ',': () => playback.step(-1),
      '.': () => playback.step(1),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      Escape: cancel,
      Enter: picker?.awaitsConfirmation && !isOnControl ? () => picker.confirm() : undefined,
    };
    const key = shortcutOf(event);
    const deed = /^[1-9]$/.test(key) ? () => pickFromHand(Number(key)) : deeds[key];
    // Holding a key down may run through the moves or the cells, but never plays turn after turn.
    if (!deed || !isFree(event) || (event.repeat && 'dkxpu'.includes(key))) return;
    event.preventDefault();
    deed();
  }
</script>

<svelte:window {onkeydown} />
