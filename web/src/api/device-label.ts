/** Each browser also names those that it descends from, so the order matters. */
const BROWSERS = {
  Edge: /Edg/,
  'Yandex Browser': /YaBrowser/,
  Opera: /OPR/,
  'Samsung Internet': /Samsung/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

/** "iPhone, Safari": enough for a person to tell their own devices apart. */
export function deviceLabel({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): string {
  const [system, browser] = [SYSTEMS, BROWSERS].map(
    (names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0],
  );
  // An iPad says that it is a Mac.
  return [system === 'Mac' && maxTouchPoints > 1 ? 'iPad' : system, browser].filter(Boolean).join(', ');
}
