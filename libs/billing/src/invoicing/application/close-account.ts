import { IdGenerator, Outbox, type Id, type Month } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { assertAsPreviewed, previewText } from '../../ledger/domain/preview';
import { monthClosing } from '../domain/event-builders';
import type { Invoice } from '../domain/invoice';
import { previewOf } from '../domain/invoice-preview';
import { CorrectionLock } from './correction-lock';
import { Invoicer } from './invoicer';
import { UsageStore } from './usage.store';

interface CloseAccountInput {
  readonly advertiserId: Id;
  readonly through: Month;
  readonly dryRun: boolean;
  /** What a dry run gave. If the invoices come out otherwise, nothing is kept. */
  readonly expected?: readonly Invoice[];
}

/** Closes one advertiser’s months, which must have ended. Null if they were closed already. */
export class CloseAccount extends Command<Invoice[] | null> {
  constructor(readonly input: CloseAccountInput) {
    super();
  }
}

@CommandHandler(CloseAccount)
export class CloseAccountHandler implements ICommandHandler<CloseAccount> {
  constructor(
    private readonly usage: UsageStore,
    private readonly invoicer: Invoicer,
    private readonly ledger: Ledger,
    private readonly corrections: CorrectionLock,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: CloseAccount): Promise<Invoice[] | null> {
    const { advertiserId, through, expected } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    if (account.isClosed(through)) return null;
    await this.corrections.takeOrRefuse(advertiserId);
    const invoices = await this.close(account, through, context);
    if (expected) assertAsPreviewed(textOf(expected), textOf(invoices));
    return invoices;
  }

  private async close(
    account: Account,
    through: Month,
    context: PostingContext,
  ): Promise<Invoice[]> {
    const open = { after: account.state.closedThrough, through };
    const months = await this.usage.billableMonths(account.id, open);
    await this.outbox.record(monthClosing(account, through));
    account.closeThrough(through);
    if (months.length === 0) {
      await this.ledger.append(account);
      return [];
    }
    const contents = months.map((month) => ({ ...month, id: this.ids.next(), closesMonth: true }));
    return this.invoicer.invoice(account, contents, context);
  }
}

function textOf(invoices: readonly Invoice[]): string {
  return previewText(invoices.map(previewOf));
}
