import { IdGenerator } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Tally, type DayCounts } from '../domain/statistics';
import { StatisticsStore } from './statistics.store';

const MAX_ITEMS_PER_FLUSH = 5_000;
const ROWS_PER_WRITE = 200;

/** Keeps auctions' outcomes in memory, so that no request waits for a write. */
@Injectable()
export class StatisticsRecorder {
  private tally = new Tally(MAX_ITEMS_PER_FLUSH);
  private unwritten: Iterator<DayCounts> = [].values();
  private nextWrite: DayCounts[] = [];
  private readonly writerId = this.ids.next();
  private written = 0;

  constructor(
    private readonly store: StatisticsStore,
    private readonly ids: IdGenerator,
  ) {}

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
    while (this.fillNextWrite()) {
      // A write that failed may have been committed all the same, so it keeps its number.
      const { writerId, written, nextWrite: counts } = this;
      await this.store.add({ writerId, number: written + 1, counts });
      this.written++;
      this.nextWrite = [];
    }
  }

  /** Making all rows at once would hold up the auctions. False if there is nothing to write. */
  private fillNextWrite(): boolean {
    while (this.nextWrite.length < ROWS_PER_WRITE) {
      const row = this.unwritten.next();
      if (row.done) break;
      this.nextWrite.push(row.value);
    }
    return this.nextWrite.length > 0;
  }
}
