import type { Caller, Id, Money } from '@adtill/kernel';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Allocation } from '../domain/allocation';
import type { StandingInvoice } from '../domain/invoice';
import { deductionsOf } from '../domain/settlement';
import { GetInvoice } from './get-invoice';
import { Settlements } from './settlements';

/** An invoice, and what accounts for the difference between its total and what is due. */
export interface SettledInvoice extends StandingInvoice {
  readonly payments: readonly Allocation[];
  readonly credited: Money;
  readonly writtenOff: Money;
}

export class GetSettledInvoice extends Query<SettledInvoice> {
  constructor(readonly input: { readonly id: Id; readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(GetSettledInvoice)
export class GetSettledInvoiceHandler implements IQueryHandler<GetSettledInvoice> {
  constructor(
    private readonly queries: QueryBus,
    private readonly settlements: Settlements,
  ) {}

  async execute({ input }: GetSettledInvoice): Promise<SettledInvoice> {
    const standing = await this.queries.execute(new GetInvoice({ kind: 'invoice', ...input }));
    const { id, advertiserId } = standing.invoice;
    const settlement = await this.settlements.of(advertiserId);
    const allocations = await this.settlements.allocationsOf(advertiserId, settlement);
    return {
      ...standing,
      payments: allocations.filter(({ invoice }) => invoice.id === id),
      ...deductionsOf(settlement, id),
    };
  }
}
