import { BillingPort, type Addressee, type InvoiceDue } from '@adtill/billing';
import { parseId, required } from '@adtill/kernel';
import { AutoTopUpConsented, AutoTopUpTurnedOff } from '@adtill/payments';
import { Injectable } from '@nestjs/common';
import type { BillingKind, Email, Outcome } from '../../domain/email';
import type { EmailText } from '../../domain/email-texts/email-text';
import {
  fundsLowText,
  fundsSpentText,
  receiptText,
  topUpLimitText,
  topUpStoppedText,
} from '../../domain/email-texts/funds-texts';
import { creditNoteText, invoiceText, reminderText } from '../../domain/email-texts/invoice-texts';
import type { Letterhead } from '../../domain/email-texts/letter';
import { TrailStore } from '../trail/trail.store';
import { cancelled, type Draft } from './draft';
import type { FactsOf } from './email.subscriber';

const NO_REMINDER = {
  open: 'The invoice is not overdue',
  paid: 'The invoice has been paid',
  cancelled: 'The invoice has been cancelled',
  uncollectible: 'The invoice has been written off',
};

const CONSENT_CHANGED = 'Automatic top-up has been set up anew or turned off';

/** Where emails send advertisers to see their account. */
export class ConsoleAddress {
  constructor(readonly publicUrl: string | null) {}
}

/** Writes an email to an advertiser from what billing says now, which may be long after its event. */
@Injectable()
export class BillingDrafts {
  constructor(
    private readonly billing: BillingPort,
    private readonly trail: TrailStore,
    private readonly console: ConsoleAddress,
  ) {}

  async draft(kind: BillingKind, email: Email): Promise<Draft> {
    const advertiserId = required(email.advertiserId, 'the advertiser of an email');
    const [addressee] = await this.billing.getAddressees([advertiserId]);
    if (!addressee) return cancelled('The advertiser has been deleted');
    const text = await this.write(kind, email, { ...addressee, publicUrl: this.console.publicUrl });
    if ('status' in text) return text;
    const { billingEmail: to, sellerEmail: replyTo } = addressee;
    if (to === null) {
      const detail = 'The advertiser has no billing email';
      return { status: 'failed', detail, subject: text.subject };
    }
    const message = { ...text, to, replyTo, attachments: [], isSecret: false };
    if (kind !== 'invoice' && kind !== 'credit_note') return { message, omission: null };

    const [rendered] = await this.billing.renderDocuments([{ kind, id: parseId(email.subjectId) }]);
    const { files, ublProblem } = required(rendered, 'the files of a document');
    return {
      message: { ...message, attachments: files },
      omission: ublProblem && `Sent without the UBL file: ${ublProblem}`,
    };
  }

  private async write(
    kind: BillingKind,
    email: Email,
    to: Addressee & Letterhead,
  ): Promise<EmailText | Outcome> {
    switch (kind) {
      case 'invoice':
        return invoiceText(to, await this.invoiceOf(email));
      case 'credit_note':
        return creditNoteText(to, email.facts as FactsOf<typeof kind>);
      case 'reminder': {
        const invoice = await this.invoiceOf(email);
        const { status } = invoice;
        return status === 'overdue' ? reminderText(to, invoice) : cancelled(NO_REMINDER[status]);
      }
      case 'receipt': {
        const ids = [parseId(email.subjectId)];
        const voided = await this.billing.findVoidedPayments(to.advertiserId, ids);
        if (voided.length > 0) return cancelled('The payment has been voided');
        return receiptText(to, email.facts as FactsOf<typeof kind>);
      }
      case 'funds_low':
        if (to.fundsLevel === 'low') return fundsLowText(to, to.available, to.currency);
        return cancelled(
          to.fundsLevel === 'spent' ? 'The funds are used up by now' : 'Funds have been added',
        );
      case 'funds_spent':
        if (to.fundsLevel !== 'spent') return cancelled('Funds have been added');
        return fundsSpentText(to, to.available, to.currency);
      case 'top_up_stopped':
        if (await this.hasConsentChanged(email)) return cancelled(CONSENT_CHANGED);
        return topUpStoppedText(to, email.facts as FactsOf<typeof kind>);
      case 'top_up_limit':
        if (await this.hasConsentChanged(email)) return cancelled(CONSENT_CHANGED);
        return topUpLimitText(to, email.facts as FactsOf<typeof kind>);
    }
  }

  /** Asks the audit trail, because no context calls payments. An email has the id of its event. */
  private async hasConsentChanged({ id, advertiserId, subjectId }: Email): Promise<boolean> {
    const about = { advertiserId, subjectType: 'auto_top_up', subjectId };
    const filter = { ...about, actor: null, since: null, before: null };
    for (const { action } of [AutoTopUpConsented, AutoTopUpTurnedOff]) {
      const page = { limit: 1, after: id, order: 'asc' } as const;
      const later = await this.trail.list(null, { ...filter, action }, page);
      if (later.items.length > 0) return true;
    }
    return false;
  }

  private async invoiceOf({ subjectId }: Email): Promise<InvoiceDue> {
    const [invoice] = await this.billing.getInvoicesDue([parseId(subjectId)]);
    return required(invoice, 'the invoice of an email');
  }
}
