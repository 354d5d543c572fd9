import {
  Clock,
  InvalidError,
  parseField,
  parseMonth,
  UnavailableError,
  type Id,
  type Month,
} from '@adtill/kernel';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import type { Invoice } from '../domain/invoice';
import { DetailsMissingError } from '../domain/missing-details';
import { requireSeller } from '../domain/seller';
import { CloseAccount } from './close-account';
import { SellerStore } from './seller.store';

export interface RunInvoicesInput {
  readonly month: string;
  readonly advertiserId: Id | null;
  /** How many days to leave a month open after its end, for late events. */
  readonly graceDays: number;
  readonly dryRun: boolean;
  /** If given, an advertiser gets these invoices and no others, or its months stay open. */
  readonly previewed?: ReadonlyMap<Id, readonly Invoice[]>;
}

export const SKIP_REASONS = [
  'month_not_ended',
  'already_closed',
  'nothing_billed',
  'details_missing',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export type AccountOutcome = { readonly advertiserId: Id } & (
  | { readonly status: 'issued'; readonly invoices: readonly Invoice[] }
  | { readonly status: 'skipped'; readonly reason: Exclude<SkipReason, 'details_missing'> }
  | { readonly status: 'held'; readonly error: DetailsMissingError }
  | { readonly status: 'failed'; readonly error: unknown }
);

export interface InvoiceRun {
  readonly advertiserCount: number;
  /** Each advertiser is closed as its outcome is asked for, so a caller can stop between two. */
  readonly outcomes: AsyncIterable<AccountOutcome>;
}

/** Closes a month and those before it, with a transaction for each advertiser. */
export class RunInvoices extends Command<InvoiceRun> {
  constructor(readonly input: RunInvoicesInput) {
    super();
  }
}

@CommandHandler(RunInvoices)
export class RunInvoicesHandler implements ICommandHandler<RunInvoices> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: RunInvoices): Promise<InvoiceRun> {
    const through = parseField('month', input.month, parseMonth);
    requireSeller(await this.sellers.find());
    const accounts = await this.accountsOf(input.advertiserId);
    return { advertiserCount: accounts.length, outcomes: this.closeEach(accounts, through, input) };
  }

  private async *closeEach(
    accounts: readonly Account[],
    through: Month,
    input: RunInvoicesInput,
  ): InvoiceRun['outcomes'] {
    for (const account of accounts) yield await this.close(account, through, input);
  }

  private async accountsOf(advertiserId: Id | null): Promise<Account[]> {
    if (advertiserId === null) return this.accounts.listAll();
    const named = (await this.accounts.findAll([advertiserId])).filter(
      ({ state }) => !state.deleted,
    );
    if (named.length === 0) throw InvalidError.field('advertiser_id', 'names no advertiser');
    return named;
  }

  private async close(
    account: Account,
    through: Month,
    { graceDays, dryRun, previewed }: RunInvoicesInput,
  ): Promise<AccountOutcome> {
    const { id: advertiserId } = account;
    if (!account.hasEnded(through, graceDays, this.clock.now()))
      return { advertiserId, status: 'skipped', reason: 'month_not_ended' };
    const expected = previewed && (previewed.get(advertiserId) ?? []);
    try {
      const invoices = account.isClosed(through)
        ? null
        : await this.commands.execute(
            new CloseAccount({ advertiserId, through, dryRun, expected }),
          );
      if (invoices?.length) return { advertiserId, status: 'issued', invoices };
      return {
        advertiserId,
        status: 'skipped',
        reason: invoices ? 'nothing_billed' : 'already_closed',
      };
    } catch (error) {
      if (error instanceof DetailsMissingError) return { advertiserId, status: 'held', error };
      // Without a database every other advertiser would fail too, each after its own retries.
      if (error instanceof UnavailableError && error.code === 'database_unavailable') throw error;
      return { advertiserId, status: 'failed', error };
    }
  }
}
