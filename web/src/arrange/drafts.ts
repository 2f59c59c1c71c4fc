import { fields, Stored } from '../storage/stored.svelte';
import { reviveDeal } from './arrangement';

/** The last deal arranged for each ruleset. */
export const drafts = new Stored('arrangements', (data) =>
  Object.fromEntries(Object.entries(fields(data)).map(([name, deal]) => [name, reviveDeal(deal)])),
);
