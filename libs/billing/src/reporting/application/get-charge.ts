import { Clock, NotFoundError, type Id, type PricingModel } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ReversalStore } from '../../adjustments/application/reversal.store';
import type { Reversal } from '../../adjustments/domain/reversal';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { Revision } from '../../campaigns/domain/terms';
import { ArchivedIdStore } from '../../charging/application/archived-id.store';
import { ChargeStore } from '../../charging/application/charge.store';
import { eventsArchived } from '../../charging/domain/archived';
import type { Charge } from '../../charging/domain/charge';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import type { Invoice } from '../../invoicing/domain/invoice';
import { AccountStore } from '../../ledger/application/account.store';

export interface ExplainedCharge {
  readonly charge: Charge;
  readonly currency: string;
  readonly pricingModel: PricingModel;
  /** The terms that priced the event. */
  readonly revision: Revision;
  readonly reversal: Pick<Reversal, 'id' | 'reason'> | null;
}

export interface InvoicedCharge extends ExplainedCharge {
  /** Null until its month is closed, and if it cost nothing or was reversed before then. */
  readonly invoice: Pick<Invoice, 'id' | 'number'> | null;
  /** The note that gave its cost back. */
  readonly creditNote: Pick<Invoice, 'id' | 'number'> | null;
}

export class GetCharge extends Query<InvoicedCharge> {
  constructor(readonly input: { readonly advertiserId: Id; readonly eventId: string }) {
    super();
  }
}

@QueryHandler(GetCharge)
export class GetChargeHandler implements IQueryHandler<GetCharge> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly charges: ChargeStore,
    private readonly archivedIds: ArchivedIdStore,
    private readonly reversals: ReversalStore,
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetCharge): Promise<InvoicedCharge> {
    const { id: advertiserId, currency } = await this.accounts.get(input.advertiserId);
    const charge = await this.charges.find(advertiserId, input.eventId);
    if (!charge) throw await this.whyNotFound(advertiserId, input.eventId);
    const priced = await this.campaigns.getRevision(
      charge.event.campaignId,
      charge.outcome.revision,
    );
    const reversal = await this.reversals.findForEvent(advertiserId, input.eventId);
    return { charge, currency, ...priced, reversal, ...(await this.documentsOf(charge, reversal)) };
  }

  private async whyNotFound(advertiserId: Id, eventId: string): Promise<Error> {
    const account = await this.accounts.get(advertiserId);
    const isArchived = (await this.archivedIds.find(account, [eventId])).length > 0;
    return isArchived
      ? eventsArchived(account, 'this one is only there')
      : new NotFoundError('event');
  }

  private async documentsOf(
    { advertiserId, billingMonth, outcome, promo }: Charge,
    reversal: Reversal | null,
  ): Promise<Pick<InvoicedCharge, 'invoice' | 'creditNote'>> {
    let invoice =
      outcome.billed > 0n ? await this.invoices.findForMonth(advertiserId, billingMonth) : null;
    // A reversed event is on the last invoice that was issued before the reversal was booked.
    while (reversal && invoice && invoice.counter > reversal.lastInvoiceCounter)
      invoice = await this.replacedBy(invoice);
    if (!invoice) return { invoice: null, creditNote: null };
    const creditNote =
      reversal && outcome.billed > promo
        ? await this.invoices.findNoteAmong(reversal.creditNoteIds, invoice.id)
        : null;
    return { invoice, creditNote };
  }

  private async replacedBy({ replaces }: Invoice): Promise<Invoice | null> {
    const found =
      replaces && (await this.invoices.find('invoice', replaces.invoiceId, this.clock.now()));
    return found?.invoice ?? null;
  }
}
