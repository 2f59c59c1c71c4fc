/** A short name for a value, which does not depend on the order of its keys. It is no defence against forgery. */
export function digest(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  const text = JSON.stringify(value, sorted) ?? '';
  // Pages on plain HTTP have no `crypto.subtle`. These are two multiplicative hashes of 32 bits.
  let one = 0x811c9dc5;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    one = Math.imul(one ^ text.charCodeAt(index), 0x01000193);
    other = Math.imul((other ^ (other >>> 15)) + text.charCodeAt(index), 0x5bd1e995);
  }
  return [one, other].map((half) => (half >>> 0).toString(36)).join('');
}

export function randomId(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}
