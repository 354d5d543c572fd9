import type { Difference } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { VerifyBankLines } from './bank/application/verify-bank-lines';
import { VerifyCards } from './cards/application/verify-cards';
import { PaymentsPort } from './payments.port';

@Injectable()
export class PaymentsFacade implements PaymentsPort {
  constructor(private readonly queries: QueryBus) {}

  async verify(): Promise<Difference[]> {
    return [
      ...(await this.queries.execute(new VerifyCards())),
      ...(await this.queries.execute(new VerifyBankLines())),
    ];
  }
}
