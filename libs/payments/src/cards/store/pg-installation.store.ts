import { createHash } from 'node:crypto';
import { optional, required } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import type { Marker } from '../application/card-processor';
import { InstallationStore, type EventsReading } from '../application/installation.store';
import { installation, type InstallationRow } from './card.table';

export class PgInstallationStore implements InstallationStore {
  readonly site: string;
  private readonly keyDigest: string | null;

  constructor(
    private readonly db: Database,
    publicUrl: string | null,
    secretKey: string | undefined,
  ) {
    this.site = publicUrl ?? 'localhost';
    this.keyDigest = optional(secretKey, (key) => createHash('sha256').update(key).digest('hex'));
  }

  async marker(): Promise<Marker> {
    return { installationId: (await this.read()).id, site: this.site };
  }

  async lastReading(): Promise<EventsReading | null> {
    const { stripe_events_read_at: at, stripe_key_digest: digest } = await this.read();
    return at && { at, isWithPresentKey: digest === this.keyDigest };
  }

  async noteReading(instant: Date): Promise<void> {
    await this.db.query(sql`
      UPDATE ${installation} SET stripe_events_read_at = ${instant}, stripe_key_digest = ${this.keyDigest}`);
  }

  private async read(): Promise<InstallationRow> {
    const [row] = await this.db.query<InstallationRow>(sql`SELECT * FROM ${installation}`);
    return required(row, 'the installation’s row');
  }
}
