import type { Id } from '@adtill/kernel';
import { Database, identifier, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import PgBoss from 'pg-boss';
import { queueStorage } from '../activity.storage';
import { FIRST_RETRY_SECONDS, type Delivery } from '../domain/delivery';

/** Well past the time that a receiver is given. */
const CLAIM_SECONDS = 40;
/** The domain says when to give up, so pg-boss never should. */
const RETRY_LIMIT = 1_000;

/**
 * pg-boss, with a queue for each webhook so that one's backlog is never in another's way. Its
 * statements go through `Database`, and so join the ambient transaction.
 *
 * Its own workers and timers stay off: `work` does not await the statement that ends a job, so a
 * database restart at that moment would end the process with an unhandled rejection.
 */
@Injectable()
export class DeliveryQueue {
  constructor(private readonly db: Database) {}

  private client: PgBoss | undefined;

  private get boss(): PgBoss {
    return (this.client ??= new PgBoss({
      schema: this.db.schemaOf(queueStorage.context),
      db: { executeSql: (text, values) => this.db.execute(text, values) },
    }));
  }

  open(webhookId: Id): Promise<void> {
    return this.boss.createQueue(webhookId);
  }

  async close(webhookId: Id): Promise<void> {
    const schema = identifier(this.db.schemaOf(queueStorage.context));
    // Dropping needs this lock. Two deletions that each held a weaker lock first would deadlock.
    await this.db.query(sql`LOCK TABLE ${schema}.job IN ACCESS EXCLUSIVE MODE`);
    // pg-boss drops only an empty queue, and its purge leaves claimed jobs.
    await this.db.query(sql`DELETE FROM ${schema}.job WHERE name = ${webhookId}`);
    await this.boss.deleteQueue(webhookId);
  }

  async add(deliveries: readonly Delivery[]): Promise<void> {
    await this.boss.insert(
      deliveries.map(({ id, webhookId }) => ({
        id,
        name: webhookId,
        retryLimit: RETRY_LIMIT,
        retryDelay: FIRST_RETRY_SECONDS,
        retryBackoff: true,
        expireInSeconds: CLAIM_SECONDS,
      })),
    );
  }

  async claim(webhookId: Id, limit: number): Promise<Id[]> {
    const jobs = await this.boss.fetch(webhookId, { batchSize: limit });
    return jobs.map(({ id }) => id as Id);
  }

  async finish({ id, webhookId }: Delivery): Promise<void> {
    await this.boss.deleteJob(webhookId, id);
  }

  /** Gives the time at which it is due again. */
  async postpone({ id, webhookId }: Delivery): Promise<Date | null> {
    await this.boss.fail(webhookId, id);
    return (await this.boss.getJobById(webhookId, id))?.startAfter ?? null;
  }

  /** Call it in a transaction: the script has its own BEGIN, which a failure would leave open. */
  releaseLapsedClaims(): Promise<void> {
    return this.boss.expire();
  }
}
