import { required } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import type { Marker } from '../application/card-processor';
import { InstallationStore } from '../application/installation.store';
import { installation, type InstallationRow } from './card.table';

export class PgInstallationStore implements InstallationStore {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string | null,
  ) {}

  async marker(): Promise<Marker> {
    return { installationId: (await this.read()).id, site: this.publicUrl ?? 'localhost' };
  }

  async eventsReadAt(): Promise<Date | null> {
    return (await this.read()).stripe_events_read_at;
  }

  async setEventsReadAt(instant: Date): Promise<void> {
    await this.db.query(sql`UPDATE ${installation} SET stripe_events_read_at = ${instant}`);
  }

  private async read(): Promise<InstallationRow> {
    const [row] = await this.db.query<InstallationRow>(sql`SELECT * FROM ${installation}`);
    return required(row, 'the installation’s row');
  }
}
