import type { Batches, Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { SpendQuestion } from '../domain/spend-question';
import { SpendStore, type SpendLine } from './spend.store';

export class ReportSpend extends Query<Batches<SpendLine>> {
  constructor(readonly input: { readonly question: SpendQuestion; readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(ReportSpend)
export class ReportSpendHandler implements IQueryHandler<ReportSpend> {
  constructor(private readonly spend: SpendStore) {}

  execute({ input: { question, caller } }: ReportSpend): Promise<Batches<SpendLine>> {
    return Promise.resolve(this.spend.lines(question, caller.advertiserId));
  }
}
