import { NotFoundError, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { VoidMovement, type VoidMovementInput } from '../../funds/application/void-movement';
import { WriteOffStore } from '../../invoicing/application/write-off.store';
import { Ledger } from '../../ledger/application/ledger';
import { parseReason } from '../../ledger/domain/reference';
import { assertNotWrittenOff, type OpeningItem } from '../domain/opening-item';
import { OpeningItemStore } from './opening-item.store';

/** Takes back an item that was wrong, so that the right one can be imported. */
export class VoidOpeningItem extends Command<OpeningItem> {
  constructor(readonly input: Omit<VoidMovementInput, 'kind'>) {
    super();
  }
}

@CommandHandler(VoidOpeningItem)
export class VoidOpeningItemHandler implements ICommandHandler<VoidOpeningItem> {
  constructor(
    private readonly ledger: Ledger,
    private readonly items: OpeningItemStore,
    private readonly writeOffs: WriteOffStore,
    private readonly commands: CommandBus,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: VoidOpeningItem): Promise<OpeningItem> {
    const reason = parseField('reason', input.reason, parseReason);
    const { account } = await this.ledger.lock(input.advertiserId);
    const { invoice, voided } = await this.get(account.id, input.id);
    if (invoice && !voided)
      assertNotWrittenOff(await this.writeOffs.ofInvoice(account.id, invoice.id));
    const kind = invoice ? 'opening_invoice' : 'opening_funds';
    await this.commands.execute(new VoidMovement({ ...input, kind, reason }));
    return this.get(account.id, input.id);
  }

  private async get(advertiserId: Id, id: Id): Promise<OpeningItem> {
    const item = await this.items.find(advertiserId, id);
    if (!item) throw new NotFoundError('opening item');
    return item;
  }
}
