import {
  FIRST_FEW,
  NotFoundError,
  pageOf,
  type Id,
  type Page,
  type PageRequest,
  type Counted,
} from '@adtill/kernel';
import { Database, firstRows, Meter, seek, sql, type GaugeSample } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, LessThanOrEqual, MoreThan } from 'typeorm';
import { EmailStore, type EmailFilter } from '../application/emails/email.store';
import { EMAIL_STATUSES, type Email, type EmailKind } from '../domain/email';
import { emails, emailSwitch, type EmailRow } from './email.table';

const FOR_UPDATE = { mode: 'pessimistic_write' } as const;

@Injectable()
export class PgEmailStore implements EmailStore {
  private readonly emails = this.db.repository(emails);
  private readonly emailSwitch = this.db.repository(emailSwitch);

  constructor(
    private readonly db: Database,
    meter: Meter,
  ) {
    const help = 'Emails that wait, and emails that have failed';
    meter.gauge({ name: 'adtill_emails', help, labels: ['status'] }, () => this.countUnsent());
  }

  async addNew(given: readonly Email[]): Promise<void> {
    if (given.length === 0) return;
    const rows: EmailRow[] = [...given];
    await this.emails.createQueryBuilder().insert().values(rows).orIgnore().execute();
  }

  async claim(kinds: readonly EmailKind[], now: Date, until: Date): Promise<Email | null> {
    const [claimed] = await this.db.query<{ id: Id }>(sql`
      WITH due AS (
        SELECT id FROM unnest(${kinds}::text[]) AS wanted (kind), LATERAL (
          SELECT id, next_attempt_at FROM ${emails}
          WHERE kind = wanted.kind AND next_attempt_at <= ${now}
            AND (claimed_until IS NULL OR claimed_until <= ${now})
          ORDER BY next_attempt_at, id ${firstRows(1)} FOR UPDATE SKIP LOCKED) AS oldest
        ORDER BY next_attempt_at, id LIMIT 1)
      UPDATE ${emails} SET claimed_until = ${until}, tries = tries + 1
      WHERE id = (SELECT id FROM due) RETURNING id`);
    return claimed ? toEmail(await this.emails.findOneByOrFail({ id: claimed.id })) : null;
  }

  async lock(id: Id): Promise<Email> {
    const row = await this.emails.findOne({ where: { id }, lock: FOR_UPDATE });
    if (!row) throw new NotFoundError('email');
    return toEmail(row);
  }

  async lockFailed(kinds: readonly EmailKind[], limit: number): Promise<Email[]> {
    const rows = await this.emails.find({
      where: { status: 'failed', kind: In(kinds) },
      order: { id: 'desc' },
      take: limit,
      lock: FOR_UPDATE,
    });
    return rows.map(toEmail);
  }

  async save({ id, facts, ...email }: Email): Promise<void> {
    await this.emails.update({ id }, email);
  }

  async failPending(detail: string, queuedBy: Date): Promise<void> {
    await this.emails.update(
      { status: 'pending', queuedAt: LessThanOrEqual(queuedBy) },
      { status: 'failed', detail, nextAttemptAt: null },
    );
  }

  async list(
    { kinds, since, ...filter }: EmailFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Email>> {
    const where = { ...filter, kind: In(kinds) };
    const rows = await (since
      ? this.findRecent(where, since, page)
      : this.emails.find(seek<EmailRow>('id', page, where)));
    return pageOf(rows.map(toEmail), page.limit, ({ id }) => id);
  }

  async countFailed(kinds: readonly EmailKind[], since: Date): Promise<Counted<Email>> {
    const where = { status: 'failed', kind: In(kinds) } as const;
    const [count, rows] = await Promise.all([
      this.emails.countBy({ ...where, queuedAt: MoreThan(since) }),
      this.findRecent(where, since, FIRST_FEW),
    ]);
    return { count, items: rows.slice(0, FIRST_FEW.limit).map(toEmail) };
  }

  async onSince(): Promise<Date | null> {
    return (await this.emailSwitch.findOneBy({ id: true }))?.onSince ?? null;
  }

  async turnOn(onSince: Date): Promise<void> {
    const row = { id: true, onSince };
    await this.emailSwitch.createQueryBuilder().insert().values(row).orIgnore().execute();
  }

  async turnOff(): Promise<void> {
    await this.emailSwitch.delete({ id: true });
  }

  /** Sorts by the id as text, since following the index of ids could pass all older emails. */
  private findRecent(
    filter: Parameters<typeof seek<EmailRow>>[2],
    since: Date,
    page: PageRequest<string>,
  ): Promise<EmailRow[]> {
    const recent = { status: filter.status ?? In(EMAIL_STATUSES), queuedAt: MoreThan(since) };
    const { where, take } = seek<EmailRow>('id', page, { ...filter, ...recent });
    return this.emails
      .createQueryBuilder('email')
      .setFindOptions({ where })
      .orderBy('CAST(email.id AS text) COLLATE "C"', page.order === 'asc' ? 'ASC' : 'DESC')
      .limit(take)
      .getMany();
  }

  private countUnsent(): Promise<GaugeSample[]> {
    return Promise.all(
      (['pending', 'failed'] as const).map(async (status) => ({
        value: await this.emails.countBy({ status }),
        labels: { status },
      })),
    );
  }
}

function toEmail(row: EmailRow): Email {
  return { ...row, facts: row.facts as Email['facts'] };
}
