import { unpack } from '../rules/link';

/** In bytes. */
const LONGEST_RECORD = 1024 * 1024;

export function unpackRecord(packed: string | null): Promise<string> {
  return unpack(packed ?? '', LONGEST_RECORD, 'record-too-long');
}
