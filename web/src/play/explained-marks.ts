import { Stored } from '../storage/stored.svelte';

/** The kinds of mark whose note has been shown on this device. */
export const explainedMarks = new Stored('explained-marks', (data) => (Array.isArray(data) ? data.map(String) : []));
