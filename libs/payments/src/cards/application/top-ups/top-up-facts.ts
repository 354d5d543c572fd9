import { BillingPort, type AccountFacts } from '@adtill/billing';
import {
  Calendar,
  Clock,
  DAY_MS,
  fromDecimal,
  indexBy,
  monthOf,
  type Id,
  type Month,
} from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Funds, RefundsAndWriteOffs, TopUpUsage } from '../../domain/auto-top-up';
import { CardPaymentStore } from '../card-payment.store';
import { InstallationStore } from '../installation.store';

export interface Standing {
  readonly account: AccountFacts;
  readonly funds: Funds;
  readonly counts: RefundsAndWriteOffs;
  /** The present one, in the advertiser's time zone. */
  readonly month: Month;
  readonly site: string;
}

/** Reads what the decision about a top-up rests on. */
@Injectable()
export class TopUpFacts {
  constructor(
    private readonly billing: BillingPort,
    private readonly payments: CardPaymentStore,
    private readonly installation: InstallationStore,
    private readonly clock: Clock,
  ) {}

  /** Leaves out advertisers that are unknown or deleted. */
  async standings(advertiserIds: readonly Id[]): Promise<Standing[]> {
    const accounts = await this.billing.getAccounts(advertiserIds);
    // After the funds, so that a refund or write-off which has lowered them is always counted.
    const counted = await this.billing.countRefundsAndWriteOffs(advertiserIds);
    const counts = indexBy(counted, ({ advertiserId }) => advertiserId);
    const now = this.clock.now();
    return accounts.map((account) => {
      const { available, balance, isSuspended, timeZone } = account;
      const { refunds = 0, writeOffs = 0 } = counts.get(account.advertiserId) ?? {};
      return {
        account,
        funds: { available: fromDecimal(available), balance: fromDecimal(balance), isSuspended },
        counts: { refunds, writeOffs },
        month: monthOf(Calendar.of(timeZone).dayOf(now)),
        site: this.installation.site,
      };
    });
  }

  usage({ account, month }: Standing): Promise<TopUpUsage> {
    return this.payments.topUpUsage(account.advertiserId, {
      month: Calendar.of(account.timeZone).startOf(`${month}-01`),
      day: new Date(this.clock.now().getTime() - DAY_MS),
    });
  }
}
