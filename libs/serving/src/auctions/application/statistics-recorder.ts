import { Injectable } from '@nestjs/common';
import { Tally, type DayCounts } from '../domain/statistics';
import { StatisticsStore } from './statistics.store';

const MAX_ITEMS_PER_FLUSH = 5_000;
const ROWS_PER_WRITE = 500;

/** Keeps auctions' outcomes in memory, so that no request waits for a write. */
@Injectable()
export class StatisticsRecorder {
  private tally = new Tally(MAX_ITEMS_PER_FLUSH);
  private unwritten: DayCounts[] = [];

  constructor(private readonly store: StatisticsStore) {}

  /** Where to add the outcomes of one auction; null if they are not needed. */
  beginAuction(): Tally | null {
    return this.tally.beginAuction() ? this.tally : null;
  }

  /** After a failure, the next flush goes on where this one stopped. */
  async flush(): Promise<void> {
    await this.write();
    this.unwritten = this.tally.rows();
    this.tally = new Tally(MAX_ITEMS_PER_FLUSH);
    await this.write();
  }

  private async write(): Promise<void> {
    while (this.unwritten.length > 0) {
      await this.store.add(this.unwritten.slice(0, ROWS_PER_WRITE));
      this.unwritten.splice(0, ROWS_PER_WRITE);
    }
  }
}
