import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { Faults, LOST_CONNECTION, skip, skipLessons, target } from '../fixtures';

/** What `scripts/site` built. */
export const siteFolder = join(target, 'site');

const PATH = '/some/sub-path/';
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const PIECE = 4000;

/** A part of a compressed file that is about to be sent. */
interface Piece {
  file: string;
  bytes: number;
  /** The share of the file that went before it. */
  after: number;
}

/** A plain file host that serves the site under a sub-path. */
export class Host {
  url = '';
  /** The compressed size of each response so far. */
  readonly sent: [file: string, bytes: number][] = [];
  /** Set it to serve what looks like a later release. */
  isUpdated = false;
  /** Each piece waits for this, which can slow the line. If it fails, the connection is cut. */
  admit: (piece: Piece) => Promise<unknown> | undefined = () => undefined;

  readonly #server = createServer(async ({ url = '' }, response) => {
    const file = url.slice(PATH.length) || 'index.html';
    const bytes = url.startsWith(PATH) && (await readFile(join(siteFolder, file)).catch(() => undefined));
    if (!bytes) return void response.writeHead(404).end();
    const body = await promisify(gzip)(this.isUpdated ? updated(file, bytes) : bytes);
    this.sent.push([file, body.length]);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'max-age=600' });
    try {
      for (let start = 0; start < body.length; start += PIECE) {
        const piece = body.subarray(start, start + PIECE);
        await this.admit({ file, bytes: piece.length, after: start / body.length });
        response.write(piece);
      }
      response.end();
    } catch {
      response.destroy();
    }
  });

  async start(): Promise<void> {
    if (!existsSync(siteFolder)) skip('the static site has not been built: run scripts/site');
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}

function updated(file: string, bytes: Buffer): Buffer | string {
  if (file === 'index.html') return String(bytes).replace('<body', '<body data-release="later"');
  return file === 'service-worker.js' ? String(bytes).replace('RELEASE = "', 'RELEASE = "later-') : bytes;
}

export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const host = new Host();
    const faults = new Faults();
    await host.start();
    await skipLessons(context);
    faults.allow(LOST_CONNECTION);
    faults.watch(context, new URL(host.url).origin);
    await use(host);
    host.stop();
    expect(faults.unexpected()).toEqual([]);
  },
});
