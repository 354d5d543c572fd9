import type { Difference } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { VerifyBankLines } from './bank/application/verify-bank-lines';
import { PaymentsPort } from './payments.port';

@Injectable()
export class PaymentsFacade implements PaymentsPort {
  constructor(private readonly queries: QueryBus) {}

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyBankLines());
  }
}
