import { BillingPort, type AccountFacts } from '@adtill/billing';
import { ConflictError, NotFoundError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Mode } from '../domain/card';
import { assertPayableByCard } from '../domain/card-amounts';
import { CardPaymentStore } from './card-payment.store';
import { CardProcessor } from './card-processor';

/** Says whether a new card payment may be started. */
@Injectable()
export class CardAcceptance {
  constructor(
    private readonly processor: CardProcessor,
    private readonly payments: CardPaymentStore,
    private readonly billing: BillingPort,
  ) {}

  /** Null if cards are off. A test key turns them off in real books, where test cards would buy ads. */
  async mode(): Promise<Mode | null> {
    const { mode } = this.processor;
    return mode === 'test' && (await this.payments.hasLivePayments()) ? null : mode;
  }

  async getAccount(advertiserId: Id): Promise<AccountFacts> {
    const [account] = await this.billing.getAccounts([advertiserId]);
    if (!account) throw new NotFoundError('advertiser');
    return account;
  }

  async requireFor({ currency }: AccountFacts): Promise<Mode> {
    const mode = await this.mode();
    if (mode === null) {
      const cause =
        this.processor.mode === null
          ? 'the operator has not connected Stripe'
          : 'Stripe’s key is for test mode, and these books hold real card payments';
      throw new ConflictError('cards_off', `Cards are not accepted, because ${cause}`);
    }
    assertPayableByCard(currency);
    return mode;
  }
}
