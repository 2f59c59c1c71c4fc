import { expect, test } from 'vitest';
import { href, parseAddress } from '../navigation/address';
import { kitOptions, readChoices, usualChoices, writeChoices, type Choices } from './choices';

const usual = usualChoices('en', 'en-GB', false);

test('choices survive the address, and the usual ones leave it empty', () => {
  const choices: Choices = { ...usual, lang: 'ru', paper: 'a3', parts: [], inkSaver: true, tile: '37,5', down: '-1' };
  expect(readChoices(parseAddress(href('print', '', writeChoices(choices, usual))).query, usual)).toEqual(choices);
  expect(writeChoices(usual, usual)).toEqual({});
  expect(readChoices(new URLSearchParams('paper=a9&duplex=both&lang=xx'), usual)).toEqual(usual);
});

test('Letter is offered first where it is the usual paper', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'ru'].map((locale) => usualChoices('en', locale, false).paper)).toEqual([
    'letter',
    'letter',
    'a4',
    'a4',
  ]);
});

test('a shift with decimal commas stays unambiguous, and is not sent while its fields are hidden', () => {
  const shifted = { ...usual, right: '1,5', down: ' ' };
  expect(kitOptions(shifted)).toMatchObject({ 'back-offset': '1,5;0' });
  expect(kitOptions({ ...shifted, duplex: 'fold' })).toMatchObject({ 'back-offset': undefined });
});
