import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Origin, type WebDriver } from 'selenium-webdriver';
import type { View } from '../../src/api/wire';
import { DESK } from '../devices';
import { expect, test as base } from '../fixtures';
import { launch } from './launch';

/** A CSS selector, or one with the text that its element holds. */
type Thing = string | [selector: string, text: string];

export const cell = (name: string) => `[data-cell=${name}]`;
export const button = (text: string): Thing => ['button, a.button', text];

/** Runs in the page: the middle of a thing that can be pressed, once it is in sight. */
function middleOf(selector: string, text: string) {
  const holdsText = (element: Element) => `${element.textContent} ${element.getAttribute('aria-label')}`.includes(text);
  const scope = document.querySelector('dialog[open]') ?? document;
  const element = [...scope.querySelectorAll(selector)].find(
    (one) => holdsText(one) && one.checkVisibility() && !one.matches(':disabled'),
  );
  // A tile that has just been drawn is still turning up, and may be edge-on to the pointer.
  const isMoving = (animation: Animation) =>
    animation.playState === 'running' && animation.effect?.getTiming().iterations === 1;
  if (!element || element.getAnimations({ subtree: true }).some(isMoving)) return null;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page: notes what goes wrong there, which WebDriver does not report. */
function noteFaults() {
  const note = (fault: unknown) => (document.documentElement.dataset.faults = String(fault));
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
  console.error = note;
}

/** Runs in the page: counts the requests whose answers have yet to arrive in full. */
function countRequests() {
  const { dataset } = document.documentElement;
  if (dataset.requests) return;
  dataset.requests = '0';
  const count = (change: number) => (dataset.requests = String(Number(dataset.requests) + change));
  const send = fetch;
  window.fetch = (...request) => {
    count(1);
    const response = send(...request);
    const end = () => count(-1);
    response.then((arrived) => arrived.clone().arrayBuffer()).then(end, end);
    return response;
  };
}

/** Runs in the page: whether a screen is shown and nothing is on its way to it, for three frames running. */
async function isSettled() {
  for (let frame = 0; frame < 3; frame++) {
    await new Promise(requestAnimationFrame);
    const isBusy = document.querySelector(
      '[aria-busy=true], .workshop:not([data-settled]), html:not([data-requests="0"])',
    );
    if (isBusy || !document.querySelector('h1') || [...document.images].some((image) => !image.complete)) return false;
  }
  return true;
}

/** One browser, used as a person would: every press is the pointer's, on whatever is on top. */
export class Browser {
  readonly #driver: WebDriver;
  readonly #downloads: string;

  constructor(driver: WebDriver, downloads: string) {
    [this.#driver, this.#downloads] = [driver, downloads];
  }

  run<Result, Given extends unknown[]>(script: (...given: Given) => Result, ...given: Given): Promise<Awaited<Result>> {
    return this.#driver.executeScript(script, ...given);
  }

  async open(url: string): Promise<void> {
    await this.expectNoFaults();
    await this.#driver.get(url);
    await this.run(noteFaults);
    await this.run(countRequests);
  }

  async reload(): Promise<void> {
    await this.expectNoFaults();
    await this.#driver.navigate().refresh();
    await this.run(noteFaults);
  }

  async expectNoFaults(): Promise<void> {
    expect(await this.run(() => document.documentElement.dataset.faults ?? null)).toBeNull();
  }

  /** Sizes the page, and not the window around it. */
  async resize({ width, height }: { width: number; height: number }): Promise<void> {
    await expect(async () => {
      const window = await this.#driver.manage().window().getRect();
      const page = await this.run(() => [innerWidth, innerHeight] as const);
      await this.#driver
        .manage()
        .window()
        .setRect({ width: window.width + width - page[0], height: window.height + height - page[1] });
      expect(await this.run(() => [innerWidth, innerHeight])).toEqual([width, height]);
    }).toPass({ timeout: 15_000 });
  }

  /** Waits for a thing, and gives its middle. */
  async see(thing: Thing): Promise<{ x: number; y: number }> {
    const [selector, text] = typeof thing === 'string' ? [thing, ''] : thing;
    const middle = await this.#driver.wait(
      () => this.run(middleOf, selector, text),
      30_000,
      `nothing matches ${selector} ${text}`,
      50,
    );
    return middle ?? { x: 0, y: 0 };
  }

  /** Waits until the screen has all that it has asked for. */
  async settle(): Promise<void> {
    await this.#driver.wait(() => this.run(isSettled), 30_000, 'the screen stays busy', 50);
  }

  async press(...things: Thing[]): Promise<void> {
    for (const thing of things) {
      await this.#driver
        .actions()
        .move({ ...(await this.see(thing)), origin: Origin.VIEWPORT, duration: 0 })
        .click()
        .perform();
    }
  }

  async drag(from: Thing, to: Thing): Promise<void> {
    const start = await this.see(from);
    const end = await this.see(to);
    const halfway = { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    await this.#driver.actions().move(start).press().move(halfway).move(end).release().perform();
  }

  async type(field: Thing, text: string): Promise<void> {
    await this.press(field);
    await this.#driver.actions().sendKeys(text).perform();
  }

  async valueOf(selector: string): Promise<string> {
    const read = () =>
      this.run((selector) => document.querySelector<HTMLInputElement>(selector)?.value ?? '', selector);
    return this.#driver.wait(read, 30_000, `${selector} stays empty`, 50);
  }

  /** What the server says of the table that is open. */
  async view(): Promise<View> {
    return (await fetch((await this.#driver.getCurrentUrl()).replace('#/play/', 'api/tables/'))).json();
  }

  /** The bytes of each file that it has saved. */
  async saved(): Promise<string[]> {
    const names = await readdir(this.#downloads);
    return Promise.all(names.map((name) => readFile(join(this.#downloads, name), 'latin1').catch(() => '')));
  }

  /** Leaves a picture among the test's results, for a person to look at. */
  async photograph(name: string): Promise<void> {
    await writeFile(
      base.info().outputPath(`${name.replace(/\W+/g, '-')}.png`),
      await this.#driver.takeScreenshot(),
      'base64',
    );
  }
}

/** `newBrowser` starts one of the engine that the project is named for. */
export const test = base.extend<{ newBrowser: () => Promise<Browser> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  newBrowser: async ({}, use, { project }) => {
    const folder = await mkdtemp(join(tmpdir(), 'quadradomino-'));
    const started: { browser: Browser; quit: () => Promise<void> }[] = [];
    await use(async () => {
      const { driver, downloads, quit } = await launch(project.name, join(folder, String(started.length)));
      const browser = new Browser(driver, downloads);
      started.push({ browser, quit });
      await browser.resize(DESK.viewport);
      return browser;
    });
    try {
      for (const [index, { browser }] of started.entries()) {
        await browser.photograph(`end-${index}`);
        await browser.expectNoFaults();
      }
    } finally {
      await Promise.allSettled(started.map(({ quit }) => quit()));
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});
