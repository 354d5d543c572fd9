import type { Counted, Day, DeliveryState, Difference, Id, Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { GetAddressees } from './accounts/application/get-addressees';
import { ReverseEvents } from './adjustments/application/reverse-events';
import { BillingPort, type Verification } from './billing.port';
import type {
  AdvertiserFacts,
  CampaignStanding,
  CampaignTerms,
  DeliveryFilter,
  Receipt,
  ReceiptFilter,
  WriteOptions,
} from './catalog-sync.port';
import { CountByDelivery } from './catalog-sync/application/count-by-delivery';
import { FilterByDelivery } from './catalog-sync/application/filter-by-delivery';
import { GetAllowanceChanges } from './catalog-sync/application/get-allowance-changes';
import { GetAllowances } from './catalog-sync/application/get-allowances';
import { GetStandings } from './catalog-sync/application/get-standings';
import { ListReceipts } from './catalog-sync/application/list-receipts';
import { ListTerms } from './catalog-sync/application/list-terms';
import { PutAdvertisers } from './catalog-sync/application/put-advertisers';
import { PutTerms } from './catalog-sync/application/put-terms';
import { RemoveAdvertiser } from './catalog-sync/application/remove-advertiser';
import { RemoveCampaign } from './catalog-sync/application/remove-campaign';
import { SettleReceipts } from './catalog-sync/application/settle-receipts';
import { ChargeServedEvents } from './charging/application/charge-served-events';
import { FindRecordedEvents } from './charging/application/find-recorded-events';
import { BookCardAdjustments } from './funds/application/book-card-adjustments';
import { BookPayments } from './funds/application/book-payments';
import { GetAccountFacts } from './accounts/application/get-account-facts';
import { CountRefundsAndWriteOffs } from './funds/application/count-refunds-and-write-offs';
import { GetInvoicesDue } from './funds/application/get-invoices-due';
import { ListCardMovements } from './funds/application/list-card-movements';
import { ListRecordedPayments } from './funds/application/list-recorded-payments';
import { MatchWords } from './funds/application/match-words';
import { VoidPayments } from './funds/application/void-payments';
import { FindVoidedPayments } from './funds/application/find-voided-payments';
import { GetDocument } from './invoicing/application/get-document';
import { renderAttachments } from './invoicing/presentation/documents/attachments';
import type { Addressee, DocumentId, RenderedDocument } from './mailing.port';
import type { OpeningEntry, OpeningOptions, OpeningResult } from './opening.port';
import { EnterOpeningItems } from './opening/application/enter-opening-items';
import { GetBooksStart } from './opening/application/get-books-start';
import type {
  AccountFacts,
  BookingResult,
  CardAdjustment,
  CardMovement,
  IncomingPayment,
  InvoiceDue,
  PaymentFilter,
  PaymentVoid,
  RecordedPayment,
  RefundAndWriteOffCounts,
  WordMatch,
} from './payments.port';
import { FindLegalNames } from './reporting/application/find-legal-names';
import { SearchBilling } from './reporting/application/search-billing';
import type { BillingMatches, LegalName, TextSearch } from './search.port';
import type {
  AllowanceChanges,
  CampaignAllowance,
  EventReversal,
  ServedConversion,
  ServedEvent,
  ServedEventOutcome,
} from './serving.port';
import { VerifyBooks } from './verification/application/verify-books';

@Injectable()
export class BillingFacade implements BillingPort {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  putAdvertisers(advertisers: readonly AdvertiserFacts[], options?: WriteOptions): Promise<Id[]> {
    return this.commands.execute(new PutAdvertisers({ ...options, advertisers }));
  }

  removeAdvertiser(id: Id, options?: WriteOptions): Promise<void> {
    return this.commands.execute(new RemoveAdvertiser({ ...options, id }));
  }

  putTerms(terms: readonly CampaignTerms[], options?: WriteOptions): Promise<CampaignStanding[]> {
    return this.commands.execute(new PutTerms({ ...options, terms }));
  }

  removeCampaign(id: Id, options?: WriteOptions): Promise<void> {
    return this.commands.execute(new RemoveCampaign({ ...options, id }));
  }

  getStandings(campaignIds: readonly Id[]): Promise<CampaignStanding[]> {
    return this.queries.execute(new GetStandings({ campaignIds }));
  }

  filterByDelivery(filter: DeliveryFilter): Promise<Id[]> {
    return this.queries.execute(new FilterByDelivery(filter));
  }

  countByDelivery(
    states: readonly DeliveryState[],
    advertiserId: Id | null,
  ): Promise<Counted<Id>[]> {
    return this.queries.execute(new CountByDelivery({ states, advertiserId }));
  }

  listTerms(page: { after: Id | null; limit: number }): Promise<CampaignTerms[]> {
    return this.queries.execute(new ListTerms(page));
  }

  listReceipts(filter: ReceiptFilter): Promise<Receipt[]> {
    return this.queries.execute(new ListReceipts(filter));
  }

  settleReceipts(ids: readonly Id[]): Promise<void> {
    return this.commands.execute(new SettleReceipts({ ids }));
  }

  getAllowances(campaignIds: readonly Id[], at: string): Promise<CampaignAllowance[]> {
    return this.queries.execute(new GetAllowances({ campaignIds, at: new Date(at) }));
  }

  getAllowanceChanges(cursor: string | null, at: string): Promise<AllowanceChanges> {
    return this.queries.execute(new GetAllowanceChanges({ cursor, at: new Date(at) }));
  }

  chargeServedEvents(
    campaignId: Id,
    events: readonly ServedEvent[],
  ): Promise<ServedEventOutcome[]> {
    const served = events.map((event) => ({ campaignId, value: null, ...event }));
    return this.commands.execute(new ChargeServedEvents({ events: served, actor: 'link' }));
  }

  chargeConversions(conversions: readonly ServedConversion[]): Promise<ServedEventOutcome[]> {
    const events = conversions.map((each) => ({ ...each, kind: 'conversion' as const }));
    return this.commands.execute(new ChargeServedEvents({ events, actor: 'purchase' }));
  }

  async reverseEvents(advertiserId: Id, reversal: EventReversal): Promise<void> {
    const draft = { ...reversal, campaignId: null, from: null, to: null };
    await this.commands.execute(new ReverseEvents({ advertiserId, draft }));
  }

  getAddressees(advertiserIds: readonly Id[]): Promise<Addressee[]> {
    return this.queries.execute(new GetAddressees({ advertiserIds }));
  }

  async renderDocuments(documents: readonly DocumentId[]): Promise<RenderedDocument[]> {
    const rendered: RenderedDocument[] = [];
    for (const document of documents)
      rendered.push(await renderAttachments(await this.queries.execute(new GetDocument(document))));
    return rendered;
  }

  findVoidedPayments(advertiserId: Id, paymentIds: readonly Id[]): Promise<Id[]> {
    return this.queries.execute(new FindVoidedPayments({ advertiserId, paymentIds }));
  }

  findRecordedEvents(campaignId: Id, eventIds: readonly string[]): Promise<string[]> {
    return this.queries.execute(new FindRecordedEvents({ campaignId, eventIds }));
  }

  bookPayments(payments: readonly IncomingPayment[]): Promise<BookingResult[]> {
    return this.commands.execute(new BookPayments({ payments }));
  }

  bookCardAdjustments(adjustments: readonly CardAdjustment[]): Promise<BookingResult[]> {
    return this.commands.execute(new BookCardAdjustments({ adjustments }));
  }

  voidPayments(voids: readonly PaymentVoid[]): Promise<BookingResult[]> {
    return this.commands.execute(new VoidPayments({ voids }));
  }

  getAccounts(advertiserIds: readonly Id[]): Promise<AccountFacts[]> {
    return this.queries.execute(new GetAccountFacts({ advertiserIds }));
  }

  getInvoicesDue(invoiceIds: readonly Id[]): Promise<InvoiceDue[]> {
    return this.queries.execute(new GetInvoicesDue({ invoiceIds }));
  }

  matchWords(words: readonly string[]): Promise<WordMatch[]> {
    return this.queries.execute(new MatchWords({ words }));
  }

  listPayments(filter: PaymentFilter): Promise<RecordedPayment[]> {
    return this.queries.execute(new ListRecordedPayments(filter));
  }

  enterOpeningItems(
    items: readonly OpeningEntry[],
    options: OpeningOptions,
  ): Promise<OpeningResult[]> {
    return this.commands.execute(new EnterOpeningItems({ ...options, items }));
  }

  getBooksStart(): Promise<Day | null> {
    return this.queries.execute(new GetBooksStart());
  }

  listCardMovements(page: { after: Id | null; limit: number }): Promise<CardMovement[]> {
    return this.queries.execute(new ListCardMovements(page));
  }

  countRefundsAndWriteOffs(advertiserIds: readonly Id[]): Promise<RefundAndWriteOffCounts[]> {
    return this.queries.execute(new CountRefundsAndWriteOffs({ advertiserIds }));
  }

  findLegalNames(search: TextSearch): Promise<LegalName[]> {
    return this.queries.execute(new FindLegalNames(search));
  }

  search(search: TextSearch, limit: number): Promise<BillingMatches> {
    return this.queries.execute(new SearchBilling({ search, limit }));
  }

  async verify(): Promise<Difference[]> {
    return (await this.queries.execute(new VerifyBooks({ since: null }))).differences;
  }

  verifySince(month: Month): Promise<Verification> {
    return this.queries.execute(new VerifyBooks({ since: month }));
  }
}
