import { IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { Account } from '../../ledger/domain/account';
import { accountChange, accountSettings } from '../domain/account-settings';
import { writingOff } from '../domain/event-builders';
import { debtOf } from '../domain/settlement';
import {
  assertFeeHasPayment,
  assertSameWriteOff,
  parseWriteOff,
  postWriteOff,
  type WriteOff,
  type WriteOffDraft,
} from '../domain/write-off';
import { LockedInvoices } from './locked-invoices';
import { SellerStore } from './seller.store';
import { Settlements } from './settlements';
import { WriteOffStore } from './write-off.store';

interface WriteOffInvoiceInput {
  readonly invoiceId: Id;
  readonly draft: WriteOffDraft;
}

interface EnteredWriteOff {
  readonly writeOff: WriteOff;
  readonly isRepeat: boolean;
}

export class WriteOffInvoice extends Command<EnteredWriteOff> {
  constructor(readonly input: WriteOffInvoiceInput) {
    super();
  }
}

@CommandHandler(WriteOffInvoice)
export class WriteOffInvoiceHandler implements ICommandHandler<WriteOffInvoice> {
  constructor(
    private readonly locked: LockedInvoices,
    private readonly writeOffs: WriteOffStore,
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly ledger: Ledger,
    private readonly settlements: Settlements,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: WriteOffInvoice): Promise<EnteredWriteOff> {
    return this.writeOff(await this.locked.withAdvertiser(input));
  }

  @Transactional({ idempotent: true })
  private async writeOff(
    input: WriteOffInvoiceInput & { advertiserId: Id },
  ): Promise<EnteredWriteOff> {
    const { standing, account, context } = await this.locked.lock(input);
    const request = parseWriteOff(input.draft, account.currency);
    const first = await this.writeOffs.findByReference(account.id, request.reference);
    if (first) {
      assertSameWriteOff(first, input.invoiceId, request);
      return { writeOff: first, isRepeat: true };
    }
    const writeOff = postWriteOff(account, standing, { ...request, id: this.ids.next() }, context);
    assertFeeHasPayment(request, debtOf(await this.settlements.of(account.id), input.invoiceId));
    await this.writeOffs.add(writeOff);
    await this.outbox.record(writingOff(writeOff));
    if (writeOff.kind === 'bad_debt') await this.endCredit(account);
    await this.ledger.append(account);
    await this.settlements.update(account.id);
    return { writeOff, isRepeat: false };
  }

  /** Otherwise the write-off would free the credit limit for new spend. */
  private async endCredit(account: Account): Promise<void> {
    if (account.state.creditLimit === 0n) return;
    const buyer = await this.accounts.getBuyer(account.id);
    const parties = { account, buyer, seller: await this.sellers.find() };
    const before = accountSettings(parties);
    account.endCredit();
    await this.accounts.save(account);
    await this.accounts.saveBuyer({ ...buyer, version: buyer.version + 1 });
    await this.outbox.record(accountChange(parties, before));
  }
}
