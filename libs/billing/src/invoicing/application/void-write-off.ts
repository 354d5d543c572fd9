import { NotFoundError, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { assertSameVoid, parseReason } from '../../ledger/domain/reference';
import { writeBackForVoid } from '../domain/write-back';
import { voidOfWriteOff, type WriteOff } from '../domain/write-off';
import { LockedInvoices } from './locked-invoices';
import { Settlements } from './settlements';
import { WriteBacks } from './write-backs';
import { WriteOffStore } from './write-off.store';

interface VoidWriteOffInput {
  readonly invoiceId: Id;
  readonly writeOffId: Id;
  readonly reason: string;
}

/** For a write-off that was a mistake. What is left of it is due again. */
export class VoidWriteOff extends Command<WriteOff> {
  constructor(readonly input: VoidWriteOffInput) {
    super();
  }
}

@CommandHandler(VoidWriteOff)
export class VoidWriteOffHandler implements ICommandHandler<VoidWriteOff> {
  constructor(
    private readonly locked: LockedInvoices,
    private readonly writeOffs: WriteOffStore,
    private readonly writeBacks: WriteBacks,
    private readonly ledger: Ledger,
    private readonly settlements: Settlements,
  ) {}

  async execute({ input }: VoidWriteOff): Promise<WriteOff> {
    return this.void(await this.locked.withAdvertiser(input));
  }

  @Transactional({ idempotent: true })
  private async void(input: VoidWriteOffInput & { advertiserId: Id }): Promise<WriteOff> {
    const reason = parseField('reason', input.reason, parseReason);
    const { account, context } = await this.ledger.lock(input.advertiserId);
    const writeOff = await this.get(input);
    const first = voidOfWriteOff(writeOff);
    if (first) {
      assertSameVoid('write-off', first.reason, reason);
      return writeOff;
    }
    const draft = writeBackForVoid(writeOff, reason, account.today(context.now));
    await this.writeBacks.enter(account, [draft], context);
    await this.ledger.append(account);
    await this.settlements.update(account.id);
    return this.get(input);
  }

  private async get(input: VoidWriteOffInput & { advertiserId: Id }): Promise<WriteOff> {
    const writeOffs = await this.writeOffs.ofInvoice(input.advertiserId, input.invoiceId);
    const found = writeOffs.find(({ id }) => id === input.writeOffId);
    if (!found) throw new NotFoundError('write-off');
    return found;
  }
}
