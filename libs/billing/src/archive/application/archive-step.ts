import { required, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ReversalStore } from '../../adjustments/application/reversal.store';
import { ArchivedIdStore } from '../../charging/application/archived-id.store';
import { AccountStore } from '../../ledger/application/account.store';
import { manifestLineOf, sumsOf } from '../domain/archive-file';
import { toEventRecord } from '../domain/event-record';
import { ArchiveFolder } from './archive-folder';
import { ArchiveStore } from './archive.store';
import { OldEventStore, type OldMonth } from './old-event.store';

export class ReversalUnderWay extends Error {}

/** One of the file's events was reversed after it was read. */
class FileOutdated extends Error {
  /** `unneeded` is the file, unless it was there before this run wrote it. */
  constructor(readonly unneeded: { folder: string; path: string } | null) {
    super();
  }
}

interface Step {
  readonly runId: Id;
  readonly old: OldMonth;
  readonly currency: string;
  readonly eventsPerFile: number;
}

/**
 * Moves one file's events out of the database. That is one transaction, so whenever it is
 * interrupted, an event is either stored as before or in a file that the database knows of.
 */
@Injectable()
export class ArchiveStep {
  constructor(
    private readonly accounts: AccountStore,
    private readonly events: OldEventStore,
    private readonly archivedIds: ArchivedIdStore,
    private readonly reversals: ReversalStore,
    private readonly archive: ArchiveStore,
    private readonly folder: ArchiveFolder,
  ) {}

  /** `rest` is what to take next, or null at the month's end. */
  async take(step: Step): Promise<{ eventCount: number; rest: OldMonth | null }> {
    try {
      const moved = await this.move(step);
      await this.archivedIds.freeSpace();
      return moved;
    } catch (error) {
      if (!(error instanceof FileOutdated)) throw error;
      // A finished reversal is final, so no run can ever need that file.
      if (error.unneeded) await this.folder.remove(error.unneeded.folder, error.unneeded.path);
      return { eventCount: 0, rest: step.old };
    }
  }

  @Transactional({ idempotent: true })
  private async move(step: Step): Promise<{ eventCount: number; rest: OldMonth | null }> {
    const { old, currency } = step;
    const { advertiserId, month } = old;
    await this.archivedIds.lock(advertiserId);
    await this.assertNoReversal(advertiserId);
    const { charges, rest } = await this.events.read(old, step.eventsPerFile);
    if (charges.length === 0) return { eventCount: 0, rest };
    const ids = charges.map(({ event }) => event.id);
    const reversed = await this.events.findReversals(advertiserId, ids);
    const records = charges.map((charge) =>
      toEventRecord(charge, currency, reversed.get(charge.event.id) ?? null),
    );

    const run = await this.archive.lockRun(step.runId);
    const { isNew, ...written } = await this.folder.write(run, old, records);
    const place = run.fileCount + 1;
    const file = {
      ...written,
      ...sumsOf(records),
      runId: run.id,
      place,
      advertiserId,
      month,
      currency,
    };
    const manifestBytes = await this.folder.addToManifest(run, manifestLineOf(file));
    await this.archive.saveRun({ ...run, fileCount: place, manifestBytes });
    await this.archive.addFile(file);
    await this.archivedIds.add(advertiserId, ids);
    await this.events.keepSums(advertiserId, ids);

    // Charging waits only from here on. It then finds each id either stored or archived.
    const account = required((await this.accounts.lockAll([advertiserId]))[0], 'an account');
    await this.assertNoReversal(advertiserId);
    if (!areSame(reversed, await this.events.findReversals(advertiserId, ids)))
      throw new FileOutdated(isNew ? { folder: run.folder, path: file.path } : null);
    await this.events.delete(advertiserId, ids);
    account.archiveThrough(month);
    await this.accounts.save(account);
    return { eventCount: ids.length, rest };
  }

  private async assertNoReversal(advertiserId: Id): Promise<void> {
    if (await this.reversals.hasUnfinished(advertiserId)) throw new ReversalUnderWay();
  }
}

function areSame(one: ReadonlyMap<string, Id>, other: ReadonlyMap<string, Id>): boolean {
  return one.size === other.size && [...one].every(([id, reversal]) => other.get(id) === reversal);
}
