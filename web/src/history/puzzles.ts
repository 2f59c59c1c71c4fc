import type { PuzzleKind } from '../api/wire';
import { fields, Stored } from '../storage/stored.svelte';

export const PUZZLE_KINDS: readonly PuzzleKind[] = ['win', 'finish', 'gaps'];
const GRADES = { lowest: 1, highest: 5 };
/** With these steps a player settles at the grade of which they solve about three in five. */
const STEPS = { up: 0.35, down: 0.5 };

/** How the player does at one kind of puzzle. This is a stored format. */
export interface Strength {
  kind: PuzzleKind;
  /** A grade, with a fraction. */
  grade: number;
  tried: number;
  solved: number;
}

/** One day's puzzle. This is a stored format. */
export interface DailyPuzzle {
  day: number;
  mistakes: number;
  solved: boolean;
  /** Its answer was shown. */
  shown: boolean;
}

const entries = (data: unknown): Record<string, unknown>[] => (Array.isArray(data) ? data : []).map(fields);
const count = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);
const withinGrades = (grade: number): number => Math.min(Math.max(grade, GRADES.lowest), GRADES.highest);

export const strengths = new Stored('puzzles', (data): Strength[] =>
  PUZZLE_KINDS.flatMap((kind) => {
    const stored = entries(data).find((entry) => entry.kind === kind);
    return stored ? { kind, grade: withinGrades(count(stored.grade)), tried: count(stored.tried), solved: count(stored.solved) } : [];
  }),
);

export const dailyPuzzles = new Stored('daily-puzzles', (data): DailyPuzzle[] =>
  entries(data).flatMap(({ day, mistakes, solved, shown }) => (count(day) ? { day: count(day), mistakes: count(mistakes), solved: solved === true, shown: shown === true } : [])),
);

export function strengthAt(kind: PuzzleKind, all: readonly Strength[] = strengths.value): Strength {
  return all.find((entry) => entry.kind === kind) ?? { kind, grade: GRADES.lowest, tried: 0, solved: 0 };
}

export function after({ kind, grade, tried, solved }: Strength, isSolved: boolean): Strength {
  return { kind, grade: withinGrades(grade + (isSolved ? STEPS.up : -STEPS.down)), tried: tried + 1, solved: solved + Number(isSolved) };
}

export function noteTry(kind: PuzzleKind, isSolved: boolean): void {
  strengths.update((all) => [...all.filter((entry) => entry.kind !== kind), after(strengthAt(kind, all), isSolved)]);
}

/** A day's result stands once the puzzle has been solved or its answer shown. */
export function noteDaily(day: number, event: 'mistake' | 'solved' | 'shown'): void {
  dailyPuzzles.update((all) => {
    const known = all.find((entry) => entry.day === day) ?? { day, mistakes: 0, solved: false, shown: false };
    if (known.solved || known.shown) return all;
    return [...all.filter((entry) => entry !== known), event === 'mistake' ? { ...known, mistakes: known.mistakes + 1 } : { ...known, [event]: true }];
  });
}
