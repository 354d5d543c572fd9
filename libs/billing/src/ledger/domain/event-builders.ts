import { toDecimal, toValues, type Day, type NewEvent } from '@adtill/kernel';
import { AccountChanged, BooksLocked, type AccountSettings } from '../../billing.events';
import type { Account } from './account';
import { legalNameOf, taxCategoryOf, type Buyer } from './buyer';

export function accountSettings({ state }: Account, buyer: Buyer): AccountSettings {
  const { taxId, address, billingEmail, paymentTermsDays } = buyer;
  const settings = {
    creditLimit: state.creditLimit,
    lowFundsThreshold: state.alertState.threshold,
    taxRate: toDecimal(state.taxRate),
    taxCategory: taxCategoryOf(buyer, state.taxRate),
    legalName: legalNameOf(buyer),
  };
  return toValues({ ...settings, taxId, address, billingEmail, paymentTermsDays }, state.currency);
}

export function accountChange(account: Account, buyer: Buyer, before: AccountSettings): NewEvent {
  const after = accountSettings(account, buyer);
  return AccountChanged.create({
    ...aboutAccount(account),
    subjectName: buyer.name,
    before,
    after,
  });
}

export type Subject = Pick<NewEvent, 'subjectId' | 'subjectName' | 'advertiserId'>;

export function aboutAccount({ id }: Account): Subject {
  return { subjectId: id, subjectName: null, advertiserId: id };
}

export function booksLockChange(before: Day | null, after: Day | null): NewEvent {
  return BooksLocked.create({
    subjectId: 'books',
    subjectName: null,
    advertiserId: null,
    before: { locked_through: before },
    after: { locked_through: after },
  });
}
