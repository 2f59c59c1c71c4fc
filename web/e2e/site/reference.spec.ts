import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { siteFolder, test } from './host';

const lines = readFileSync(new URL('../../../crates/rules/tests/data/reference-games.jsonl', import.meta.url), 'utf8').trim().split('\n');

test('the reference games replay identically in WebAssembly', async ({ page, host }) => {
  const modules = readdirSync(`${siteFolder}/assets`).find((name) => name.startsWith('modules-'));
  await page.goto(host.url);
  const replayed = await page.evaluate(
    async ({ address, records }) => {
      const glue = await import(address);
      await glue.default();
      const ask = (ask: string, facts: object, table?: object) =>
        JSON.parse(glue.answer(JSON.stringify({ ask, facts, table, now: 0, entropy: Array(32).fill(0) }))).result;
      return records.map((record) => {
        const table = { setup: ask('create', { order: { record, local: true } }), events: [] };
        return { ...ask('tally', { depth: JSON.parse(record).perft?.length ?? 0 }, table), result: ask('view', {}, table).view.result };
      });
    },
    { address: `${host.url}assets/${modules}/tables.js`, records: lines },
  );
  expect(replayed).toEqual(lines.map((line) => JSON.parse(line)).map(({ counts, perft = [], result }) => ({ counts, perft, result })));
});
