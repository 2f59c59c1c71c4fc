/** A place in the page: `#/new/14?variants=king` has the screen `new`, the subject `14` and a query. */
export interface Address {
  screen: string;
  subject: string;
  query: URLSearchParams;
}

/** What a screen is told of its address: `#/play/abc?x=1` gives the id `abc` and the query `x=1`. */
export interface ScreenProps {
  id: string;
  query: URLSearchParams;
}

export type Query = Record<string, string | number | null | undefined>;

export function parseAddress(hash: string): Address {
  const [path = '', ...rest] = hash.replace(/^#\/?/, '').split('?');
  const [screen = '', subject = ''] = path.split('/');
  return { screen, subject: decode(subject), query: new URLSearchParams(rest.join('?')) };
}

/** The link to a place. Empty parts of the query are left out. */
export function href(screen: string, subject = '', query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  const path = subject ? `${screen}/${encodeURIComponent(subject).replaceAll('%2B', '+')}` : screen;
  return `#/${path}${search && `?${search}`}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
