import type { Query } from '../navigation/address';
import { LANGUAGES, type Language } from '../words/words.svelte';

export const PAPERS = ['a4', 'letter', 'a3', 'a2'] as const;
const WHOLE_KIT = ['instructions', 'tiles', 'board', 'rulebook'] as const;
export const PARTS = [...WHOLE_KIT, 'puzzles'] as const;
export const DUPLEXES = ['long-edge', 'short-edge', 'fold'] as const;
export const FACES = ['manual', 'coloured', 'solid'] as const;
const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/i;

export type Part = (typeof PARTS)[number];

/** What the form holds. Lengths stay as typed: the kit's maker reads them, and words any mistake. */
export interface Choices {
  lang: Language;
  paper: (typeof PAPERS)[number];
  parts: Part[];
  duplex: (typeof DUPLEXES)[number];
  face: (typeof FACES)[number];
  inkSaver: boolean;
  tile: string;
  right: string;
  down: string;
}

/** A ruleset whose sheet is printed: a built-in name, or a file's text. */
export type Sheet = { game: string } | { rules: string };

export function usualChoices(lang: Language, locale: string, hasSheet: boolean): Choices {
  const paper = LETTER_COUNTRIES.test(locale) ? 'letter' : 'a4';
  const parts = hasSheet ? [] : [...WHOLE_KIT];
  return { lang, paper, parts, duplex: 'long-edge', face: 'manual', inkSaver: false, tile: '', right: '', down: '' };
}

/** The choices that an address holds. What it leaves out or gets wrong is as usual. */
export function readChoices(query: URLSearchParams, usual: Choices): Choices {
  const oneOf = <T>(name: string, known: readonly T[]): T | undefined => known.find((it) => it === query.get(name));
  const parts = query.get('parts')?.split(',');
  return {
    lang: oneOf('lang', LANGUAGES) ?? usual.lang,
    paper: oneOf('paper', PAPERS) ?? usual.paper,
    parts: parts ? PARTS.filter((part) => parts.includes(part)) : usual.parts,
    duplex: oneOf('duplex', DUPLEXES) ?? usual.duplex,
    face: oneOf('face', FACES) ?? usual.face,
    inkSaver: query.get('ink') === 'saver',
    tile: query.get('tile') ?? '',
    right: query.get('right') ?? '',
    down: query.get('down') ?? '',
  };
}

/** The part of an address that says how `choices` differ from the usual ones. */
export function writeChoices(choices: Choices, usual: Choices): Query {
  const write = ({ inkSaver, parts, ...words }: Choices): Query => ({
    ...words,
    parts: parts.join(',') || 'none',
    ink: inkSaver ? 'saver' : '',
  });
  const plain = write(usual);
  return Object.fromEntries(Object.entries(write(choices)).filter(([name, value]) => value !== plain[name]));
}

/** What `backend.kit` is asked for. */
export function kitOptions(choices: Choices, sheet?: Sheet): object {
  const { lang, paper, parts, duplex } = choices;
  const shift = [choices.right.trim(), choices.down.trim()];
  const isShifted = duplex !== 'fold' && parts.includes('tiles') && shift.some(Boolean);
  return {
    lang,
    paper,
    parts,
    duplex,
    face: choices.face,
    'ink-saver': choices.inkSaver,
    'tile-mm': choices.tile.trim() || undefined,
    'back-offset': isShifted ? shift.map((length) => length || '0').join(';') : undefined,
    ...sheet,
  };
}
