import type { Counted, Day, DeliveryState, Difference, Id, Month } from '@adtill/kernel';
import type {
  AdvertiserFacts,
  CampaignStanding,
  CampaignTerms,
  DeliveryFilter,
  Receipt,
  ReceiptFilter,
  WriteOptions,
} from './catalog-sync.port';
import type { Addressee, DocumentId, RenderedDocument } from './mailing.port';
import type { OpeningEntry, OpeningOptions, OpeningResult } from './opening.port';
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
import type { BillingMatches, LegalName, TextSearch } from './search.port';
import type {
  AllowanceChanges,
  CampaignAllowance,
  EventReversal,
  ServedConversion,
  ServedEvent,
  ServedEventOutcome,
} from './serving.port';

export interface Verification {
  /** The first few that each check finds; none if the books agree. */
  readonly differences: Difference[];
  /** The names of the checks that ran, and of those that need all history. */
  readonly checked: string[];
  readonly skipped: string[];
}

/** A write is all or nothing unless it says otherwise, and repeating it changes nothing. */
export abstract class BillingPort {
  /**
   * Opens an account for each new advertiser, and notes the name, country and suspension of the
   * others. A suspension that starts or ends makes a new revision of each of their campaigns.
   * Gives the ids of those whose `details` changed their account.
   */
  abstract putAdvertisers(
    advertisers: readonly AdvertiserFacts[],
    options?: WriteOptions,
  ): Promise<Id[]>;

  /** Refuses if any money has moved, or it has campaigns. */
  abstract removeAdvertiser(id: Id, options?: WriteOptions): Promise<void>;

  /** Terms that differ from the present ones become a new revision. Answers in the order asked. */
  abstract putTerms(
    terms: readonly CampaignTerms[],
    options?: WriteOptions,
  ): Promise<CampaignStanding[]>;

  /** Refuses if the campaign has events. */
  abstract removeCampaign(id: Id, options?: WriteOptions): Promise<void>;

  /** Leaves out ids that billing has never known. */
  abstract getStandings(campaignIds: readonly Id[]): Promise<CampaignStanding[]>;

  /** The first `limit` of the campaigns that are in the state now, in the order asked. */
  abstract filterByDelivery(filter: DeliveryFilter): Promise<Id[]>;

  /** For each state, in the order asked, the campaigns that are in it now, newest first. */
  abstract countByDelivery(
    states: readonly DeliveryState[],
    advertiserId: Id | null,
  ): Promise<Counted<Id>[]>;

  /** The present terms of campaigns that are not deleted, in id order. */
  abstract listTerms(page: { after: Id | null; limit: number }): Promise<CampaignTerms[]>;

  /** Each subject's latest receipt unless it is settled, in id order. */
  abstract listReceipts(filter: ReceiptFilter): Promise<Receipt[]>;

  abstract settleReceipts(ids: readonly Id[]): Promise<void>;

  /** Takes no lock, and leaves out campaigns that are unknown or deleted. `at` is ISO 8601. */
  abstract getAllowances(campaignIds: readonly Id[], at: string): Promise<CampaignAllowance[]>;

  /**
   * What has changed since the call that gave `cursor`, by a write or because a day has ended by
   * `at`. Takes no lock, and keeps nothing for the caller.
   */
  abstract getAllowanceChanges(cursor: string | null, at: string): Promise<AllowanceChanges>;

  /** Answers, in the order asked, once the events are committed. */
  abstract chargeServedEvents(
    campaignId: Id,
    events: readonly ServedEvent[],
  ): Promise<ServedEventOutcome[]>;

  /** Like `chargeServedEvents`, for any campaigns. If it fails, some advertisers' may be committed. */
  abstract chargeConversions(
    conversions: readonly ServedConversion[],
  ): Promise<ServedEventOutcome[]>;

  /** Takes recorded events out of the reports, and gives back what they were billed. */
  abstract reverseEvents(advertiserId: Id, reversal: EventReversal): Promise<void>;

  /** Takes no lock, and leaves out advertisers that are unknown or deleted. */
  abstract getAddressees(advertiserIds: readonly Id[]): Promise<Addressee[]>;

  /** Answers in the order asked, and refuses if one does not exist. */
  abstract renderDocuments(documents: readonly DocumentId[]): Promise<RenderedDocument[]>;

  abstract findVoidedPayments(advertiserId: Id, paymentIds: readonly Id[]): Promise<Id[]>;

  /** Those of the ids that the campaign's advertiser has events for, stored or archived. */
  abstract findRecordedEvents(campaignId: Id, eventIds: readonly string[]): Promise<string[]>;

  /**
   * Books money that has arrived, whatever has become of its invoice and even if its day is locked.
   * Each payment commits alone and has its result, in the order asked. A known reference with the
   * same amount and channel is a repeat, also if that payment was voided since.
   */
  abstract bookPayments(payments: readonly IncomingPayment[]): Promise<BookingResult[]>;

  /** Like `bookPayments`. Money is taken back even if it is spent, and the advertiser then owes. */
  abstract bookCardAdjustments(adjustments: readonly CardAdjustment[]): Promise<BookingResult[]>;

  /** Like `bookPayments`. A payment that is voided already, for whatever reason, is no refusal. */
  abstract voidPayments(voids: readonly PaymentVoid[]): Promise<BookingResult[]>;

  /** Takes no lock, and leaves out advertisers that are unknown or deleted. */
  abstract getAccounts(advertiserIds: readonly Id[]): Promise<AccountFacts[]>;

  /** Leaves out ids that name no invoice. */
  abstract getInvoicesDue(invoiceIds: readonly Id[]): Promise<InvoiceDue[]>;

  /**
   * Finds payment references, whatever their case and spaces, and the invoices whose numbers have a
   * word's digits, zeros aside. So "1" finds INV-1 and INV-10, and the caller decides what is meant.
   */
  abstract matchWords(words: readonly string[]): Promise<WordMatch[]>;

  /** By the day on which they were received. In id order. */
  abstract listPayments(filter: PaymentFilter): Promise<RecordedPayment[]>;

  /**
   * Enters what earlier books left open. Each item commits alone and has its result, in the order
   * asked. One that is in already changes nothing.
   */
  abstract enterOpeningItems(
    items: readonly OpeningEntry[],
    options: OpeningOptions,
  ): Promise<OpeningResult[]>;

  /** The seller's `books_start_on`, if it has one. */
  abstract getBooksStart(): Promise<Day | null>;

  /** Of all advertisers, in id order. */
  abstract listCardMovements(page: { after: Id | null; limit: number }): Promise<CardMovement[]>;

  /** All that each advertiser has ever had, so the counts only grow. */
  abstract countRefundsAndWriteOffs(
    advertiserIds: readonly Id[],
  ): Promise<RefundAndWriteOffCounts[]>;

  /** The legal names that have the text in them. */
  abstract findLegalNames(search: TextSearch): Promise<LegalName[]>;

  /** Up to `limit` of each kind, best first. An event is found only by its whole id. */
  abstract search(search: TextSearch, limit: number): Promise<BillingMatches>;

  /** Works every total out again from events and postings. */
  abstract verify(): Promise<Difference[]>;

  /** The same for one month and all later ones, at a cost that follows those. */
  abstract verifySince(month: Month): Promise<Verification>;
}
