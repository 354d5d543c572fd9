import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import type { StandingInvoice } from '../domain/invoice';
import { previewOfReplacement } from '../domain/invoice-preview';
import {
  assertReissuable,
  assertSameOrder,
  parseReissue,
  repeatedReissue,
  type ReissueDraft,
} from '../domain/reissue';
import { InvoiceStore } from './invoice.store';
import { Invoicer } from './invoicer';
import { LockedInvoices } from './locked-invoices';
import { WriteOffStore } from './write-off.store';

interface ReissueInvoiceInput {
  readonly invoiceId: Id;
  readonly draft: ReissueDraft;
  readonly dryRun: boolean;
  readonly previewToken?: string;
}

interface Reissued {
  readonly replacement: StandingInvoice;
  readonly isRepeat: boolean;
  /** Only a dry run has one. */
  readonly previewToken?: string;
}

/** Cancels an invoice with a credit note, and issues what stood of it with today's details. */
export class ReissueInvoice extends Command<Reissued> {
  constructor(readonly input: ReissueInvoiceInput) {
    super();
  }
}

@CommandHandler(ReissueInvoice)
export class ReissueInvoiceHandler implements ICommandHandler<ReissueInvoice> {
  constructor(
    private readonly locked: LockedInvoices,
    private readonly invoices: InvoiceStore,
    private readonly writeOffs: WriteOffStore,
    private readonly invoicer: Invoicer,
    private readonly tokens: PreviewTokens,
  ) {}

  async execute({ input }: ReissueInvoice): Promise<Reissued> {
    return this.reissue(await this.locked.withAdvertiser(input));
  }

  @Transactional({ idempotent: true })
  private async reissue(input: ReissueInvoiceInput & { advertiserId: Id }): Promise<Reissued> {
    const request = parseReissue(input.draft);
    const { standing, account, context } = await this.locked.lock(input);
    const { invoice } = standing;
    const first = await this.invoices.findNoteByReference(account.id, request.reference);
    if (first) {
      const replacement = await this.locked.get(repeatedReissue(first, invoice.id, request));
      assertSameOrder(replacement.invoice, request);
      return { replacement, isRepeat: true };
    }
    assertReissuable(standing, await this.writeOffs.ofInvoice(account.id, invoice.id));
    const creditable = await this.invoices.toCreditable(invoice);
    const issued = await this.invoicer.reissue(account, creditable, request, context);
    const token = this.tokens.of(previewOfReplacement(issued));
    assertAsPreviewed(input.previewToken, token);
    const replacement = await this.locked.get(issued.id);
    return { replacement, isRepeat: false, previewToken: input.dryRun ? token : undefined };
  }
}
