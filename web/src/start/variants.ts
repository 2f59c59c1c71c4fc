import type { VariantEntry } from '../api/wire';

function clash(one: VariantEntry, other: VariantEntry): boolean {
  return one.excludes.includes(other.name) || other.excludes.includes(one.name);
}

/** The chosen variant that rules this one out, if any does. */
export function excludedBy(
  all: readonly VariantEntry[],
  chosen: readonly string[],
  variant: VariantEntry,
): string | undefined {
  return all.find((other) => chosen.includes(other.name) && clash(variant, other))?.name;
}

/** Picking a variant picks what it requires, and dropping one drops what requires it. */
export function toggled(all: readonly VariantEntry[], chosen: readonly string[], variant: VariantEntry): string[] {
  const stays = chosen.includes(variant.name)
    ? (other: VariantEntry) =>
        chosen.includes(other.name) && other !== variant && !other.requires.includes(variant.name)
    : (other: VariantEntry) =>
        chosen.includes(other.name) || other === variant || variant.requires.includes(other.name);
  return all.filter(stays).map(({ name }) => name);
}
