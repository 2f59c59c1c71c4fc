import type { Stage } from './stage.svelte';

export function canUndo({ sitting, view }: Stage): boolean {
  return sitting.seats.some((seat) => view.seats[seat - 1]?.may_undo);
}

export function canResign({ sitting, view }: Stage): boolean {
  const isPlaying = (index: number): boolean => view.seats[index]?.left === null && view.standings[index]?.status === 'playing';
  return view.result === null && sitting.seats.some((seat) => isPlaying(seat - 1));
}
