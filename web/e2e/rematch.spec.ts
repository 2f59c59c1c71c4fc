import { host, join, resign } from './company';
import { expect, test } from './fixtures';
import { expectSound } from './looks';
import { button, viewOf } from './table';

test('a rematch can be declined, asked for again and withdrawn, and counts only once it is accepted @desktop', async ({
  page,
  newDevice,
}) => {
  const link = await host(page, '14?deal=any');
  const boris = await join(await newDevice(), link, 'Boris');
  await resign(page);

  await button(page, 'Rematch').click();
  await expect(page.getByText('waiting for Boris to accept')).toBeVisible();
  await expect(boris.getByText('Anna invites you to a rematch.')).toBeVisible();
  await expectSound(boris);
  await button(boris, 'Decline').click();
  for (const each of [page, boris]) await expect(each.getByText('The rematch was declined')).toBeVisible();
  expect(await viewOf(page)).toMatchObject({ uncounted: 'cancelled', seats: [{ verdict: null }, { verdict: null }] });

  await page.goto(link);
  await button(boris, 'Rematch').click();
  await expect(page.getByText('Boris invites you to a rematch.')).toBeVisible();
  await button(boris, 'Withdraw').click();
  await expect(page.getByText('The invitation was withdrawn')).toBeVisible();

  await boris.goto(link);
  await button(page, 'Rematch').click();
  await button(boris, 'Play').click();
  await expect(boris.getByText('Your move')).toBeVisible();
  await expect(page.getByText('to accept')).toHaveCount(0);
  expect(await viewOf(page)).toMatchObject({
    uncounted: null,
    seats: [{ name: 'Boris', invited: false }, { name: 'Anna' }],
  });
});
