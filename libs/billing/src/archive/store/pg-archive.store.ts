import { fromDecimal, monthOf, required, type Id, type Month, type Period } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { Between, MoreThan } from 'typeorm';
import type { ArchivedSum, ArchiveStore } from '../application/archive.store';
import type { ArchiveFile, ArchiveRun } from '../domain/archive-file';
import {
  archiveFiles,
  archiveRuns,
  toArchiveFile,
  toArchiveFileRow,
  toArchiveRun,
  toArchiveRunRow,
  type ArchiveRunRow,
} from './archive.table';
import { archivedTotals } from './archived-sums.table';

const FILES_PER_READ = 1_000;

@Injectable()
export class PgArchiveStore implements ArchiveStore {
  private readonly runs = this.db.repository(archiveRuns);
  private readonly files = this.db.repository(archiveFiles);

  constructor(private readonly db: Database) {}

  async saveRun(run: ArchiveRun): Promise<void> {
    await this.runs.upsert(toArchiveRunRow(run), ['id']);
  }

  async lockRun(id: Id): Promise<ArchiveRun> {
    const [row] = await this.db.query<ArchiveRunRow>(
      sql`SELECT * FROM ${archiveRuns} WHERE id = ${id} FOR NO KEY UPDATE`,
    );
    return toArchiveRun(required(row, 'an archive run'));
  }

  async listRuns(): Promise<ArchiveRun[]> {
    const rows = await this.runs.find({ where: { file_count: MoreThan(0) }, order: { id: 'ASC' } });
    return rows.map(toArchiveRun);
  }

  async addFile(file: ArchiveFile): Promise<void> {
    await this.files.insert(toArchiveFileRow(file));
  }

  async *filesOf({ id, fileCount }: ArchiveRun): AsyncIterable<ArchiveFile> {
    for (let done = 0; done < fileCount; done += FILES_PER_READ) {
      const place = Between(done + 1, Math.min(done + FILES_PER_READ, fileCount));
      const rows = await this.files.find({ where: { run_id: id, place }, order: { place: 'ASC' } });
      yield* rows.map(toArchiveFile);
    }
  }

  async sumRun(id: Id): Promise<ArchivedSum[]> {
    const rows = await this.db.query<{ currency: string; events: string; billed: string }>(sql`
      SELECT currency, sum(event_count) AS events, sum(billed) AS billed
      FROM ${archiveFiles} WHERE run_id = ${id} GROUP BY 1 ORDER BY 1`);
    return rows.map(({ currency, events, billed }) => ({
      currency,
      eventCount: Number(events),
      billed: fromDecimal(billed),
    }));
  }

  async lastArchivedMonth(
    campaign: { id: Id; advertiserId: Id },
    { from, to }: Period,
  ): Promise<Month | null> {
    const [last] = await this.db.query<{ month: Month }>(sql`
      SELECT max(month) AS month FROM ${archivedTotals}
      WHERE advertiser_id = ${campaign.advertiserId} AND campaign_id = ${campaign.id} AND month >= ${from ? monthOf(from) : ''}
      HAVING min(month) <= ${to ? monthOf(to) : '9999-12'}`);
    return last?.month ?? null;
  }
}
