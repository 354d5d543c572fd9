import {
  fromDecimal,
  optional,
  pageOf,
  required,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual, MoreThan, Not } from 'typeorm';
import { CardPaymentStore, type CardPaymentFilter } from '../application/card-payment.store';
import type { TopUpUsage } from '../domain/auto-top-up';
import type { Mode } from '../domain/card';
import type { CardPayment } from '../domain/card-payment';
import { cardPayments } from './card.table';

@Injectable()
export class PgCardPaymentStore implements CardPaymentStore {
  private readonly payments = this.db.repository(cardPayments);

  constructor(private readonly db: Database) {}

  async addIfNew(payment: CardPayment): Promise<void> {
    await this.payments
      .createQueryBuilder()
      .insert()
      .values({ ...payment })
      .orIgnore()
      .execute();
  }

  async save({ advertiserId, id, ...rest }: CardPayment): Promise<void> {
    await this.payments.update({ advertiserId, id }, rest);
  }

  lock(advertiserId: Id, id: Id): Promise<CardPayment> {
    return this.payments.findOneOrFail({
      where: { advertiserId, id },
      lock: { mode: 'pessimistic_write' },
    });
  }

  find(id: Id): Promise<CardPayment | null> {
    return this.payments.findOneBy({ id });
  }

  findByIntent(intentId: string): Promise<CardPayment | null> {
    return this.payments.findOneBy({ intentId });
  }

  async list(
    { hasProblem, ...filter }: CardPaymentFilter,
    page: PageRequest<Id>,
  ): Promise<Page<CardPayment>> {
    const problem = optional(hasProblem, (has) => (has ? Not(IsNull()) : IsNull()));
    const found = await this.payments.find(seek<CardPayment>('id', page, { ...filter, problem }));
    return pageOf(found, page.limit, ({ id }) => id);
  }

  countWithProblem(): Promise<number> {
    return this.payments.countBy({ problem: Not(IsNull()) });
  }

  findPendingCheckouts(advertiserId: Id, mode: Mode, since: Date): Promise<CardPayment[]> {
    return this.payments.findBy({
      advertiserId,
      mode,
      kind: 'checkout',
      status: 'pending',
      createdAt: MoreThan(since),
    });
  }

  hasLivePayments(): Promise<boolean> {
    return this.payments.existsBy({ mode: 'live', status: 'paid' });
  }

  lockDue(mode: Mode, now: Date, limit: number): Promise<CardPayment[]> {
    return this.payments.find({
      where: { mode, checkAt: LessThanOrEqual(now) },
      order: { checkAt: 'asc' },
      take: limit,
      lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
    });
  }

  async noteNotice({ advertiserId, id }: CardPayment, checkAt: Date): Promise<void> {
    await this.db.query(sql`
      UPDATE ${cardPayments} SET notices = notices + 1, checks = 0, check_at = least(check_at, ${checkAt})
      WHERE advertiser_id = ${advertiserId} AND id = ${id}`);
  }

  async noteNoticeForAllPaid(mode: Mode, checkAt: Date): Promise<void> {
    await this.db.query(sql`
      UPDATE ${cardPayments} SET notices = notices + 1, checks = 0, check_at = ${checkAt}
      WHERE mode = ${mode} AND status = 'paid'`);
  }

  hasUnsettled(advertiserId: Id, mode: Mode): Promise<boolean> {
    const set = Not(IsNull());
    return this.payments.existsBy([
      { advertiserId, mode, problem: set },
      { advertiserId, mode, checkAt: set, kind: 'automatic' },
      { advertiserId, mode, checkAt: set, intentId: set },
    ]);
  }

  async topUpUsage(advertiserId: Id, since: { month: Date; day: Date }): Promise<TopUpUsage> {
    const [row] = await this.db.query<{ charged: string; attempts: number }>(sql`
      SELECT
        coalesce(sum(amount) FILTER (
          WHERE status = 'pending' OR status = 'paid' AND greatest(created_at, paid_at) >= ${since.month}
        ), 0) AS charged,
        count(*) FILTER (WHERE created_at > ${since.day})::integer AS attempts
      FROM ${cardPayments} WHERE advertiser_id = ${advertiserId} AND kind = 'automatic'`);
    const { charged, attempts } = required(row, 'a row of sums');
    return { chargedThisMonth: fromDecimal(charged), attemptsInLastDay: attempts };
  }
}
