import type { Difference } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { PaymentsPort } from './payments.port';

@Injectable()
export class PaymentsFacade implements PaymentsPort {
  verify(): Promise<Difference[]> {
    return Promise.resolve([]);
  }
}
