import { reviveText, Stored } from '../storage/stored.svelte';

/** What this device's owner is called at online tables. */
export const ownName = new Stored('name', reviveText);

/** The names last typed for the seats of a shared device. */
export const localNames = new Stored('names', (data) => (Array.isArray(data) ? data.map(String) : []));
