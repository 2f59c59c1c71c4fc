import { backend } from './index';
import type { Catalogue } from './wire';

let loaded: Catalogue | undefined;

/** The built-in games, asked for once. */
export async function loadCatalogue(): Promise<Catalogue> {
  return (loaded ??= await backend.job('catalogue', {}));
}
