import { browser } from '../offline/browser';
import type { Backend } from './backend';
import { server } from './server';

export type { Backend, Ticket } from './backend';
export { explain, Problem, type Why } from './problem';

export const backend: Backend = import.meta.env.MODE === 'site' ? browser : server;
