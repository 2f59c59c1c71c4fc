import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Facing, Group, Side } from '../api/wire';
import { dyeOf, dyeOfTile, faceFor, type Dye, type FaceRules } from './face';

const FORWARDS: Facing[] = ['n', 'w', 's', 'e'];

function rules(owners: string[], teams?: number[][], more: Partial<FaceRules> = {}): FaceRules {
  const sides = owners.map((colours, index) => ({
    colours: [...colours] as Group[],
    forward: FORWARDS[index] ?? 'n',
    team: teams?.[index] ?? [index + 1],
    coin: null,
  }));
  return { sides, owned_by_arrows: false, digits_matter: true, arrows_matter: false, colours_matter: false, ...more };
}

const byGroup = (of: FaceRules) => [...'RYGB'].map((group) => dyeOf(faceFor('auto', of), group, 'n'));

test('two sides are light and dark, and keep their tiles when they change seats', () => {
  expect(byGroup(rules(['RY', 'GB']))).toEqual(['light', 'light', 'dark', 'dark']);
  expect(byGroup(rules(['GB', 'RY']))).toEqual(['light', 'light', 'dark', 'dark']);
  expect(faceFor('auto', rules(['RY', 'GB'])).emblems).toBe('');
});

test('a coin gives a tile its side’s dye, which stays with the side when the seats change', () => {
  const withCoins = (owners: string[], more?: Partial<FaceRules>): FaceRules => {
    const bare = rules(owners, undefined, more);
    return { ...bare, sides: bare.sides.map((side, index) => ({ ...side, coin: index + 1 })) };
  };
  const claimed = (of: FaceRules) =>
    of.sides.map((side) => dyeOfTile(faceFor('auto', of), 'R1312n', { claimant: side as Side }));
  const byCoins = withCoins(['', '']);
  expect([byGroup(byCoins)[0], ...claimed(byCoins)]).toEqual(['neutral', 'light', 'dark']);
  expect(claimed({ ...byCoins, sides: [...byCoins.sides].reverse() })).toEqual(['dark', 'light']);
  expect(claimed(withCoins(['', '', '']))).toEqual(['R', 'Y', 'G']);
  expect(claimed(withCoins(['R', 'Y']))).toEqual(['light', 'dark']);
  expect(faceFor('auto', withCoins(['R', 'Y'], { colours_matter: true })).emblems).toBe('RYGB');
});

test('partners share a dye and differ in their emblems', () => {
  const partners = rules(
    ['R', 'Y', 'G', 'B'],
    [
      [1, 3],
      [2, 4],
      [1, 3],
      [2, 4],
    ],
  );
  expect(byGroup(partners)).toEqual(['light', 'dark', 'light', 'dark']);
  expect(faceFor('auto', partners).emblems).toBe('RYGB');
});

test('tiles that nobody owns are neutral, and show their colour only if it matters', () => {
  const hunt = rules(['R', 'Y'], undefined, { colours_matter: true });
  expect(byGroup(hunt)).toEqual(['light', 'dark', 'neutral', 'neutral']);
  expect([faceFor('auto', hunt).emblems, faceFor('auto', rules(['R', 'Y'])).emblems]).toEqual(['GB', '']);
  expect(byGroup(rules(['', '']))).toEqual([undefined, undefined, undefined, undefined]);
});

test('where arrows give ownership, a tile changes its dye as it turns', () => {
  const face = faceFor('auto', rules(['', '', '', ''], undefined, { owned_by_arrows: true }));
  expect(new Set(FORWARDS.map((facing) => dyeOf(face, 'R', facing)))).toEqual(new Set('RYGB'));
  expect(dyeOf(face, 'R')).toBeUndefined();
});

const ART = readFileSync(new URL('../../../crates/print/art/tile.svg', import.meta.url), 'utf8');

/** How much of red, green and blue light makes brightness: for most eyes, without red cones, and without green ones. */
const EYES = [
  [0.2126, 0.7152, 0.0722],
  [0.1149, 0.7887, 0.0964],
  [0.2775, 0.6673, 0.0552],
];

function lightness(dye: Dye, eye: number[]): number[] {
  return [1, 2, 3].map((digit) => {
    const [, hex = ''] = new RegExp(`id="tile-${dye}-${digit}"><use [^>]*fill="#(\\w{6})"`).exec(ART) ?? [];
    const linear = (hex.match(/../g) ?? []).map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
    return 116 * Math.cbrt(linear.reduce((sum, level, index) => sum + level * (eye[index] ?? 0), 0)) - 16;
  });
}

test.each([[['light', 'neutral', 'dark']], [['Y', 'R', 'G', 'B']]] as Dye[][][])(
  '%j and their digits can be told apart by lightness alone',
  (dyes) => {
    for (const eye of EYES) {
      const steps = dyes.flatMap((dye) => lightness(dye, eye));
      expect(steps).toEqual([...steps].sort((one, other) => other - one));
      expect(new Set(steps).size).toBe(dyes.length * 3);
    }
  },
);

test('light and dark are far apart for every eye', () => {
  for (const eye of EYES)
    expect(Math.min(...lightness('light', eye)) - Math.max(...lightness('dark', eye))).toBeGreaterThan(30);
});
