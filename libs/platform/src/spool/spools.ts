import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Clock, entryOf } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { SpoolSettings } from './settings';
import { Spool } from './spool';

/** Gives each name a spool in a folder of its own. */
@Injectable()
export class Spools {
  private readonly byName = new Map<string, Spool>();
  private readonly folder = join(this.settings.dataDir, 'spool');

  constructor(
    private readonly settings: SpoolSettings,
    private readonly clock: Clock,
  ) {}

  named(name: string): Spool {
    const maxBytes = this.settings.spoolMib * 2 ** 20;
    return entryOf(
      this.byName,
      name,
      () => new Spool(join(this.folder, name), maxBytes, this.clock),
    );
  }

  /** For a server's start, so that an outage is not the first to find out. */
  async prepare(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await access(this.folder, constants.R_OK | constants.W_OK | constants.X_OK);
  }
}
