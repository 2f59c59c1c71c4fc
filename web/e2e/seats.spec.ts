import { addDevice, expectPly, host, join, loseAnswer, press, resign, slide } from './company';
import { expect, LOST_CONNECTION, test } from './fixtures';
import { expectSound } from './looks';
import { asPlayer, awaitChoice, button, makeMove, viewOf } from './table';

test('a rematch waits on every device, and an old opponent is invited with one tap @desktop @quick', async ({
  page,
  newDevice,
}) => {
  const boris = await join(await newDevice(), await host(page, '14'), 'Boris');
  await resign(page);
  await press(page, 'Rematch');
  await expect(page).not.toHaveURL(boris.url());
  const phone = await addDevice(boris, await newDevice());
  await expect(phone.getByRole('region', { name: 'In progress' })).toContainText(/Anna.*A rematch waits for you/s);
  await phone.getByRole('region', { name: 'In progress' }).getByRole('link').click();
  await slide(phone);
  await slide(page);
  // The rematch's own link, in the browser that played the first game.
  await boris.goto(page.url());
  await slide(boris);
  await expectPly([phone], 3);

  const link = await host(page, '7?pace=slow');
  await press(page, 'Boris');
  await expect(page.getByText('The invitation is waiting')).toBeVisible();
  await expectSound(page);
  await phone.goto('/#/');
  await phone.getByRole('listitem').filter({ hasText: 'You are invited' }).getByRole('link').click();
  await expect(phone).toHaveURL(link);
  await expect(phone.getByRole('dialog')).toContainText('away for three days');
  await expect(phone.getByLabel('Your name')).toHaveValue('Boris');
});

test('lost answers cost no seat and leave no complaint, and the host frees a seat @desktop', async ({
  page,
  newDevice,
  faults,
}) => {
  faults.allow(LOST_CONNECTION);
  const link = await host(page, '14');
  const boris = await newDevice();
  await loseAnswer(boris, /\/seats$/);
  await join(boris, link, 'Boris');
  await press(page, 'Table');
  await button(page, 'Free the seat').dblclick();
  await expect(boris.getByText('You no longer have a seat here.')).toBeVisible();
  await press(boris, 'Take the seat');
  await boris.getByLabel('Your name').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Boris');
  await press(page, 'Close');

  await loseAnswer(page, /\/actions/);
  await slide(page);
  await expectPly([boris], 1);
  await expect(page.getByText('cannot be reached')).toHaveCount(0);

  const tablet = await newDevice();
  await loseAnswer(tablet, /\/devices$/);
  await tablet.goto(`/#/device?code=${(await (await asPlayer(boris, '/api/player/links', {})).json()).code}`);
  await press(tablet, 'Add this device');
  await expect(tablet.getByRole('alert')).toContainText('cannot be reached');
  await press(tablet, 'Add this device');
  await expect(tablet).toHaveURL(/#\/$/);
  await tablet.goto(link);
  await slide(tablet);
});

test('a resignation among three is announced, a deserted table waits, and a lonely one is cancelled @desktop', async ({
  page,
  newDevice,
}) => {
  const link = await host(page, '6?seats=open,open,open');
  const boris = await join(await newDevice(), link, 'Boris');
  const vera = await join(await newDevice(), link, 'Vera');
  await resign(vera);
  await expect(page.getByText('Vera resigned. The computer plays on')).toBeVisible();
  for (const player of [boris, page]) {
    await press(player, 'Table');
    await player
      .getByRole('listitem')
      .filter({ hasText: 'you,' })
      .getByRole('button', { name: 'Let the computer play' })
      .click();
    await press(player, 'Close');
  }
  await expect(boris.getByText('the game waits for you')).toBeVisible();
  expect(await viewOf(page)).toMatchObject({ ply: 0, paused: true });

  await host(page, '14');
  await press(page, 'Close');
  await press(page, 'Call off');
  await page.getByRole('dialog').getByRole('button', { name: 'Call off' }).click();
  await expect(page.locator('#result')).toHaveText('The table is cancelled');
  await page.goto('/#/history');
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText('Cancelled');
  await expect(page.getByRole('region', { name: 'Statistics' })).toHaveCount(0);
});

test('after a backup is restored, an open page shows the game as the server has it @desktop', async ({
  page,
  server,
  faults,
}, info) => {
  faults.allow(LOST_CONNECTION);
  await page.goto('/#/new/14?seats=open,open');
  await press(page, 'Start the game');
  await slide(page);
  server.sql(`VACUUM INTO '${info.outputPath('backup.db')}'`);
  await slide(page);
  await slide(page);
  await server.restore(info.outputPath('backup.db'));
  await expect(page.getByText('gone back to an earlier copy')).toBeVisible();
  const view = await awaitChoice(page);
  expect(view.ply).toBe(1);
  await makeMove(page, view, view.legal.at(-1));
  await expectPly([page], 2);
});
