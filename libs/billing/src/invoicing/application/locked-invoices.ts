import { Clock, NotFoundError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../../ledger/application/ledger';
import { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import type { StandingInvoice } from '../domain/invoice';
import { InvoiceStore } from './invoice.store';

interface LockedInvoice {
  readonly standing: StandingInvoice;
  readonly account: Account;
  readonly context: PostingContext;
}

/** For use cases that are given an invoice's id, and must wait for its advertiser's lock. */
@Injectable()
export class LockedInvoices {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  /** Adds the advertiser to a use case's input, so that its transaction waits in the right queue. */
  async withAdvertiser<Input extends { readonly invoiceId: Id }>(
    input: Input,
  ): Promise<Input & { readonly advertiserId: Id }> {
    const { invoice } = await this.get(input.invoiceId);
    return { ...input, advertiserId: invoice.advertiserId };
  }

  /** The invoice is read under the lock, so what is due on it cannot change. */
  async lock(input: { readonly advertiserId: Id; readonly invoiceId: Id }): Promise<LockedInvoice> {
    const locked = await this.ledger.lock(input.advertiserId);
    return { ...locked, standing: await this.get(input.invoiceId) };
  }

  async get(id: Id): Promise<StandingInvoice> {
    const found = await this.invoices.find('invoice', id, this.clock.now());
    if (!found) throw new NotFoundError('invoice');
    return found;
  }
}
