/** Two texts as the words that both start with, those in which they differ, and those that both end with. */
export function compare(was: string, now: string): { start: string; old: string; fresh: string; end: string } {
  const a = was.split(' ');
  const b = now.split(' ');
  const most = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const middle = (words: string[]): string => words.slice(head, words.length - tail).join(' ');
  return {
    start: b.slice(0, head).join(' '),
    old: middle(a),
    fresh: middle(b),
    end: b.slice(b.length - tail).join(' '),
  };
}
