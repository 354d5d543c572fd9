import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { WriteOff } from '../domain/write-off';
import { LockedInvoices } from './locked-invoices';
import { WriteOffStore } from './write-off.store';

export class ListWriteOffs extends Query<WriteOff[]> {
  constructor(readonly input: { readonly invoiceId: Id }) {
    super();
  }
}

@QueryHandler(ListWriteOffs)
export class ListWriteOffsHandler implements IQueryHandler<ListWriteOffs> {
  constructor(
    private readonly invoices: LockedInvoices,
    private readonly writeOffs: WriteOffStore,
  ) {}

  async execute({ input }: ListWriteOffs): Promise<WriteOff[]> {
    const { advertiserId, invoiceId } = await this.invoices.withAdvertiser(input);
    return this.writeOffs.ofInvoice(advertiserId, invoiceId);
  }
}
