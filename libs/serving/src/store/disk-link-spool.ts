import { Logger, Spools, type Spool, type SpoolBacklog } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { KeyRing } from '../application/key-ring';
import { LinkSpool, type SpooledEvents } from '../application/link-spool';
import type { LinkEvent } from '../domain/tracking-link';
import { fromSpoolLine, toSpoolLine } from './spool-line';

/** Impressions far outnumber clicks, and must not take the room that lets visitors through. */
const IMPRESSIONS_SHARE = 0.9;

@Injectable()
export class DiskLinkSpool implements LinkSpool {
  /** So that opening one link again and again cannot fill the spool. */
  private readonly recentIds = new LRUCache<string, true>({ max: 50_000, ttl: 600_000 });

  constructor(
    private readonly spools: Spools,
    private readonly ring: KeyRing,
    private readonly logger: Logger,
  ) {}

  async add(linkEvent: LinkEvent): Promise<void> {
    const { id, kind } = linkEvent;
    if (this.recentIds.has(id)) return;
    const spool = await this.spool();
    await spool.append(toSpoolLine(linkEvent), kind === 'click' ? 1 : IMPRESSIONS_SHARE);
    this.recentIds.set(id, true);
  }

  async *batches(): AsyncIterable<SpooledEvents> {
    for await (const file of (await this.spool()).files()) {
      const events = file.lines.flatMap((line) => fromSpoolLine(line) ?? []);
      const unreadable = file.lines.length - events.length;
      const remove = async (): Promise<void> => {
        if (unreadable === 0) return file.remove();
        this.logger.error({ file: await file.setAside(), unreadable }, 'spool file damaged');
      };
      yield { events, remove };
    }
  }

  async backlog(): Promise<SpoolBacklog> {
    return (await this.spool()).backlog();
  }

  /** Tenants and other databases may share the data folder, and must not drain each other's events. */
  private async spool(): Promise<Spool> {
    return this.spools.named((await this.ring.lastRead()).installationId);
  }
}
