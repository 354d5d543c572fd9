import { toValues, type NewEvent } from '@adtill/kernel';
import { AccountChanged, type AccountSettings, type TaxSettings } from '../../billing.events';
import type { Seller } from './seller';
import { NO_TAX, taxTreatmentOf } from './tax-treatment';
import type { Account } from '../../ledger/domain/account';
import { legalNameOf, type Buyer } from '../../ledger/domain/buyer';
import { aboutAccount } from '../../ledger/domain/event-builders';
import { isChosen, latestChoiceFrom, type TaxChoice } from '../../ledger/domain/tax-schedule';

export interface AccountParties {
  readonly account: Account;
  readonly buyer: Buyer;
  readonly seller: Seller | null;
}

export function accountSettings({ account, buyer, seller }: AccountParties): AccountSettings {
  const { state } = account;
  const { taxId, address, billingEmail, buyerReference, endpoint, paymentTermsDays } = buyer;
  const taxSettings = (choice: TaxChoice): TaxSettings =>
    toValues({ ...(taxTreatmentOf(choice, buyer, seller) ?? NO_TAX), taxChosen: isChosen(choice) });
  const limits = { creditLimit: state.creditLimit, lowFundsThreshold: state.alertState.threshold };
  return {
    ...toValues(limits, state.currency),
    ...taxSettings(state),
    tax_rate_from: latestChoiceFrom(state),
    earlier_tax: state.earlierTax.map((each) => ({ through: each.through, ...taxSettings(each) })),
    legal_name: legalNameOf(buyer),
    ...toValues({ taxId, address, billingEmail, buyerReference, endpoint, paymentTermsDays }),
  };
}

export function accountChange(parties: AccountParties, before: AccountSettings): NewEvent {
  return AccountChanged.create({
    ...aboutAccount(parties.account),
    subjectName: parties.buyer.name,
    before,
    after: accountSettings(parties),
  });
}
