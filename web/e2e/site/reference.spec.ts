import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { siteFolder, test } from './host';

const lines = readFileSync(new URL('../../../crates/rules/tests/data/reference-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

test('the reference games replay identically in WebAssembly', async ({ page, host }) => {
  const modules = readdirSync(`${siteFolder}/assets`).find((name) => name.startsWith('modules-'));
  await page.goto(host.url);
  const replayed = await page.evaluate(
    async ({ address, records }) => {
      const engine = await import(`${address}/engine.js`);
      await engine.default();
      const ask = (ask: unknown, table?: object) =>
        JSON.parse(engine.answer(JSON.stringify({ ask, table, now: 0, entropy: Array(32).fill(0) }))).result;
      return records.map((record) => {
        const table = { setup: ask({ create: { record, local: true } }), events: [] };
        const tally = ask({ tally: { depth: JSON.parse(record).perft?.length ?? 0 } }, table);
        return { ...tally, result: ask('view', table).view.result };
      });
    },
    { address: `${host.url}assets/${modules}`, records: lines },
  );
  expect(replayed).toEqual(
    lines.map((line) => JSON.parse(line)).map(({ counts, perft = [], result }) => ({ counts, perft, result })),
  );
});

test('the engine refuses a request that it does not know', async ({ page, host }) => {
  const modules = readdirSync(`${siteFolder}/assets`).find((name) => name.startsWith('modules-'));
  await page.goto(host.url);
  const reasons = await page.evaluate(async (address) => {
    const engine = await import(`${address}/engine.js`);
    await engine.default();
    return ['veiw', 'view', 'save'].map(
      (ask) => JSON.parse(engine.answer(JSON.stringify({ ask, now: 0, entropy: Array(32).fill(0) }))).why.reason,
    );
  }, `${host.url}assets/${modules}`);
  expect(reasons).toEqual(['bad-request', 'bad-request', 'bad-request']);
});
