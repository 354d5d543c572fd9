import { join } from 'node:path';
import { defaultDataDir } from '../private-postgres';

export class SpoolSettings {
  readonly folder: string;
  /** For each spool, whichever processes write to it. */
  readonly maxBytes: number;

  constructor({ dataDir = defaultDataDir(), maxMib = 1_024 }: SpoolOptions = {}) {
    this.folder = join(dataDir, 'spool');
    this.maxBytes = maxMib * 1024 * 1024;
  }
}

export interface SpoolOptions {
  readonly dataDir?: string;
  readonly maxMib?: number;
}
