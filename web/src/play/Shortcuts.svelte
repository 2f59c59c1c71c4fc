<!-- @component The keys that make a move, wherever there is a board to move on. `KeyList` tells the player of them. -->
<script lang="ts">
  import { isTile } from '../api/notation';
  import { isFree, shortcutOf, type Keys } from '../stage/keys';
  import type { Stage } from '../stage/stage.svelte';
  import type PlayBoard from './PlayBoard.svelte';

  interface Props {
    stage: Stage;
    board: PlayBoard | undefined;
    /** The screen's own keys. */
    keys: Keys;
  }

  const { stage, board, keys }: Props = $props();
  const { picker, playback, view } = $derived(stage);

  function play(...moves: (string | undefined)[]): void {
    const move = view.legal.find((legal) => moves.includes(legal));
    if (picker && move) void stage.play(move);
  }

  function onTheSpot(kind: 'take' | 'open'): string | undefined {
    return picker?.onTheSpot.find((parts) => parts.kind === kind)?.move;
  }

  function pickFromHand(number: number): void {
    const tile = stage.hand[number - 1];
    if (!isTile(tile) || view.held) return;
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
    const deeds: Keys = {
      b: () => board?.focus(),
      n: () => board?.hop(way),
      r: () => picker?.turn(way),
      d: () => play('draw'),
      k: () => play('keep', 'drop'),
      x: () => play(picker?.exit ?? onTheSpot('take')),
      c: () => play(onTheSpot('open')),
      p: () => play('pass'),
      f: () => stage.turnBoard(),
      Escape: cancel,
      Enter: picker?.awaitsConfirmation && !isOnControl ? () => picker.confirm() : undefined,
      ...keys,
    };
    const key = shortcutOf(event);
    const deed = /^[1-9]$/.test(key) ? () => pickFromHand(Number(key)) : deeds[key];
    // Holding a key down may run through the moves or the cells, but never plays turn after turn.
    if (!deed || !isFree(event) || (event.repeat && 'dkxcpu'.includes(key))) return;
    event.preventDefault();
    deed();
  }
</script>

<svelte:window {onkeydown} />
