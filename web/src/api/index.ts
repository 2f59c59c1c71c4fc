import { browser } from '../offline/browser';
import type { Backend } from './backend';
import { server } from './server';

export { explain, Problem } from './problem';

export const backend: Backend = import.meta.env.MODE === 'site' ? browser : server;
