import {
  Clock,
  groupBy,
  IdGenerator,
  monthOf,
  Outbox,
  Retryer,
  Transactor,
  type Actor,
  type Id,
  type Month,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { monthClosing } from '../domain/changes';
import type { Invoice } from '../domain/invoice';
import { Invoicer } from './invoicer';
import { UsageStore } from './usage.store';

export interface CloseAccountInput {
  readonly advertiserId: Id;
  readonly through: Month;
  readonly dryRun: boolean;
  readonly actor: Actor;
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
    private readonly accounts: AccountStore,
    private readonly usage: UsageStore,
    private readonly invoicer: Invoicer,
    private readonly ledger: Ledger,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: CloseAccount): Promise<Invoice[] | null> {
    const { advertiserId: turn, dryRun } = input;
    return this.retryer.run(() => this.transactor.run(() => this.close(input), { turn, dryRun }), {
      idempotent: true,
    });
  }

  private async close({
    advertiserId,
    through,
    actor,
  }: CloseAccountInput): Promise<Invoice[] | null> {
    const account = await this.accounts.lock(advertiserId);
    if (account.isClosed(through)) return null;
    const open = { after: account.state.closedThrough, through };
    const billed = (await this.usage.usageOf(advertiserId, open)).filter(
      ({ cash, promo }) => cash + promo > 0n,
    );
    const usage = groupBy(billed, ({ billingMonth }) => billingMonth);
    const fees = groupBy(await this.usage.feesOf(advertiserId, open), ({ date }) => monthOf(date));
    const context = { actor, now: this.clock.now() };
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
