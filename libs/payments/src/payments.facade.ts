import type { Difference } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { VerifyCards } from './cards/application/verify-cards';
import { PaymentsPort } from './payments.port';

@Injectable()
export class PaymentsFacade implements PaymentsPort {
  constructor(private readonly queries: QueryBus) {}

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyCards());
  }
}
