import { groupBy, IdGenerator, monthOf, Outbox, type Id, type Month } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { monthClosing } from '../domain/event-builders';
import type { Invoice } from '../domain/invoice';
import { Invoicer } from './invoicer';
import { UsageStore } from './usage.store';

export interface CloseAccountInput {
  readonly advertiserId: Id;
  readonly through: Month;
  readonly dryRun: boolean;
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
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: CloseAccount): Promise<Invoice[] | null> {
    const { advertiserId, through } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    if (account.isClosed(through)) return null;
    const open = { after: account.state.closedThrough, through };
    const billed = (await this.usage.usageOf(advertiserId, open)).filter(
      ({ cash, promo }) => cash + promo > 0n,
    );
    const usage = groupBy(billed, ({ billingMonth }) => billingMonth);
    const fees = groupBy(await this.usage.feesOf(advertiserId, open), ({ date }) => monthOf(date));
    await this.outbox.record(monthClosing(account, through));
    account.closeThrough(through);
    const invoices: Invoice[] = [];
    for (const month of [...new Set([...usage.keys(), ...fees.keys()])].sort()) {
      const content = {
        id: this.ids.next(),
        month,
        closesMonth: true,
        usage: usage.get(month) ?? [],
        fees: fees.get(month) ?? [],
      };
      invoices.push(await this.invoicer.invoice(account, content, context));
    }
    if (invoices.length === 0) await this.ledger.append(account);
    return invoices;
  }
}
