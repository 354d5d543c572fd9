import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { PaymentStore } from '../../application/accounts/payment.store';
import type { Payment } from '../../domain/accounts/payment';
import { payments, toPayment, toPaymentRow, type PaymentRow } from './payment.table';

@Injectable()
export class PgPaymentStore extends PaymentStore {
  constructor(private readonly db: Database) {
    super();
  }

  async add(payment: Payment): Promise<void> {
    await this.db.on(payments, (rows) => rows.insert(toPaymentRow(payment)));
  }

  async findByReference(advertiserId: Id, reference: string): Promise<Payment | null> {
    const row = await this.db.on(payments, (rows) =>
      rows.findOneBy({ advertiser_id: advertiserId, reference }),
    );
    return optional(row, toPayment);
  }

  async list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<Payment>> {
    const found = await this.db.on(payments, (rows) =>
      rows.find(seek<PaymentRow>('id', page, { advertiser_id: advertiserId })),
    );
    return pageOf(found.map(toPayment), page.limit, ({ id }) => id);
  }
}
