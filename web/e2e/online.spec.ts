import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { expectPly, host, join, press, slide } from './company';
import { PHONE } from './devices';
import { expect, LOST_CONNECTION, test } from './fixtures';
import { expectSound } from './looks';
import { viewOf } from './table';

/** What a camera would read from the code on the screen. */
async function scan(page: Page): Promise<string | undefined> {
  const pixels = await page.getByRole('img', { name: /^QR code/ }).evaluate((svg: SVGSVGElement) => {
    const canvas = new OffscreenCanvas(240, 240).getContext('2d');
    if (!canvas) return [];
    canvas.fillStyle = getComputedStyle(svg).backgroundColor;
    canvas.fillRect(0, 0, 240, 240);
    canvas.scale(240 / svg.viewBox.baseVal.width, 240 / svg.viewBox.baseVal.width);
    canvas.fillStyle = getComputedStyle(svg).fill;
    canvas.fill(new Path2D(svg.querySelector('path')?.getAttribute('d') ?? ''));
    return canvas.getImageData(0, 0, 240, 240).data;
  });
  return jsQR(new Uint8ClampedArray(pixels), 240, 240)?.data;
}

test('four people at a desk and three phones play across a restart of the server @desktop', async ({
  page,
  newDevice,
  server,
  faults,
}) => {
  test.slow();
  faults.allow(LOST_CONNECTION);
  const link = await host(page, '16+side-partners?clock=900-10');
  expect(await scan(page)).toBe(link);
  await expect(page.getByText('opens only on this computer')).toBeVisible();
  await expectSound(page);
  const players = [page];
  for (const name of ['<i>Борис</i>', 'Vera', 'Gleb']) players.push(await join(await newDevice(PHONE), link, name));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'connected', exact: true })).toHaveCount(4);
  await expect(page.locator('[data-seat="2"]')).toContainText('<i>Борис</i>');

  for (const player of players) {
    await expect(player).toHaveTitle(/^● Your turn/);
    await slide(player);
    await expect(player).not.toHaveTitle(/Your turn/);
  }
  const { board } = await viewOf(page);
  for (const player of players)
    await expect(player.locator('[data-seat="4"]').getByRole('timer')).toBeInViewport({ ratio: 1 });
  await server.stop();
  for (const player of players) await expect(player.getByText('The connection is lost')).toBeVisible();
  await server.start();
  for (const player of players) await expect(player.getByText('The connection is lost')).toHaveCount(0);
  expect((await viewOf(page)).board).toEqual(board);
  await expect(page.locator('[data-seat="1"]').getByRole('timer')).not.toHaveText('15:00');
  for (const player of players) await slide(player);
  await expectPly(players, 8);

  await press(page, 'Table');
  await press(page, 'Offer to stop');
  for (const player of players.slice(1)) await press(player, 'Agree');
  for (const player of players) await expect(player.getByText('The players agreed to stop.')).toBeVisible();
});

test('a spectator watches a takeback, a resignation and a rematch @phone', async ({ page, newDevice }) => {
  test.slow();
  const link = await host(page, '14?seed=7');
  const boris = await newDevice();
  const watcher = await newDevice();
  await watcher.goto(link);
  await expect(watcher.getByRole('dialog')).toContainText('This deal was chosen in advance');
  await expectSound(watcher);
  await press(watcher, 'Just watch');
  await boris.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.pitches = `${document.body.dataset.pitches ?? ''} ${this.frequency.value}`;
      start.call(this, when);
    };
  });
  await join(boris, link, 'Boris');
  await expect(boris.locator('body')).not.toHaveAttribute('data-pitches');
  await expect(boris.getByText('The deal was chosen')).toBeVisible();
  await slide(page);
  await expectPly([watcher], 1);
  await expect(boris.locator('body')).toHaveAttribute('data-pitches', /659 880/);
  await expect(watcher.getByText('You are watching.')).toBeVisible();

  await press(page, 'Undo');
  await expect(boris.getByText('Anna asks to take back a move.')).toBeVisible();
  await expectSound(boris);
  await press(boris, 'Decline');
  await expect(page.getByText('The offer is off.')).toBeVisible();
  await press(page, 'Undo');
  await press(boris, 'Agree');
  await expectPly([page, boris, watcher], 0);
  await expect(page.getByText('The offer is off.')).toHaveCount(0);

  await press(page, 'Moves and more');
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await press(boris, 'Rematch');
  await press(page, 'Play');
  await press(watcher, 'Go to it');
  await expect(boris).not.toHaveURL(link);
  await slide(boris);
  await slide(page);
  await expectPly([watcher], 2);
});

test('a seat is played from a second device, by the computer, and taken back @phone', async ({ page, newDevice }) => {
  const link = await host(page, '14');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Free seat' })
    .getByRole('button', { name: 'Let the computer play' })
    .click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Table');
  await press(page, 'Play on another device');
  const secret = await page.getByRole('textbox', { name: 'Private link' }).inputValue();

  const tablet = await newDevice();
  const stranger = await newDevice();
  await tablet.goto(secret);
  await expect(tablet.getByText('This device will play as Anna')).toBeVisible();
  await expectSound(tablet);
  await press(tablet, 'Add this device');
  await expect(tablet).toHaveURL(link);
  await slide(tablet);
  await press(page, 'Close');
  await expectPly([page], 2);
  await slide(page);
  await stranger.goto(secret);
  await expect(stranger.getByText('This link has been used')).toBeVisible();

  const friend = await newDevice();
  await join(friend, await host(tablet, '14'), 'Boris');
  await press(tablet, 'Table');
  await press(tablet, 'Let the computer play');
  await expectPly([friend], 1);
  await press(tablet, 'Close');
  await press(tablet, 'Play again myself');
  await expect(tablet.getByText('The computer is playing for you.')).toHaveCount(0);
  await slide(friend);
  await slide(tablet);
  await expectPly([friend], 3);
});

test('a clock runs out, and the catalogue learns of it @desktop', async ({ page, newDevice }) => {
  const boris = await join(await newDevice(), await host(page, '14?clock=2-0'), 'Boris');
  await boris.goto('/#/import');
  await slide(page);
  await expect(page.getByText('Time ran out.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  await boris.goto('/#/history');
  await expect(boris.getByRole('region', { name: 'Finished' }).getByRole('listitem')).toHaveText(/Anna.*Lost/s);
});
