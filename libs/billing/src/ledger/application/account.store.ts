import {
  indexBy,
  NotFoundError,
  required,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import type { BillingDetails } from '../../opening.port';
import type { Account } from '../domain/account';
import type { Buyer } from '../domain/buyer';

export interface AccountWithBuyer {
  readonly account: Account;
  readonly buyer: Buyer;
}

export interface AccountFilter {
  readonly ids: readonly Id[] | null;
  readonly currency: string | null;
}

export abstract class AccountStore {
  /** Also gives the accounts of deleted advertisers. */
  abstract findAll(advertiserIds: readonly Id[]): Promise<Account[]>;
  /** Those that are not deleted, in id order. */
  abstract listAll(): Promise<Account[]>;
  /** The same, for one country. */
  abstract listIn(country: string): Promise<Account[]>;
  /** A page of those that are not deleted. */
  abstract listIds(filter: AccountFilter, page: PageRequest<Id>): Promise<Page<Id>>;
  abstract withExpiredGrants(now: Date): Promise<Id[]>;
  /** Locks in id order, so that two transactions cannot wait for each other. */
  abstract lockAll(advertiserIds: readonly Id[]): Promise<Account[]>;
  /** Locks the accounts that no other transaction holds, and leaves out the rest without waiting. */
  abstract lockSkippingBusy(advertiserIds: readonly Id[]): Promise<Account[]>;
  /** Waits for one lock only briefly, and then fails with `contention`. */
  abstract lockSoon(advertiserId: Id): Promise<void>;
  /** Does nothing if the advertiser has an account already. A new one takes on the books' lock and start. */
  abstract open(account: Account, buyer: Buyer): Promise<void>;
  abstract save(account: Account): Promise<void>;
  abstract getBuyer(advertiserId: Id): Promise<Buyer>;
  /** What files last gave for each detail, whatever has become of it since. */
  abstract getImportedDetails(advertiserId: Id): Promise<BillingDetails>;
  abstract saveImportedDetails(advertiserId: Id, details: BillingDetails): Promise<void>;
  abstract findBuyers(advertiserIds: readonly Id[]): Promise<Buyer[]>;
  abstract findBuyersByPaymentReference(references: readonly string[]): Promise<Buyer[]>;
  abstract saveBuyer(buyer: Buyer): Promise<void>;

  async get(advertiserId: Id): Promise<Account> {
    return existing(await this.findAll([advertiserId]));
  }

  /** Leaves out those that are unknown or deleted. */
  async findWithBuyers(advertiserIds: readonly Id[]): Promise<AccountWithBuyer[]> {
    const accounts = (await this.findAll(advertiserIds)).filter(({ state }) => !state.deleted);
    const buyers = indexBy(await this.findBuyers(advertiserIds), (buyer) => buyer.advertiserId);
    return accounts.map((account) => ({
      account,
      buyer: required(buyers.get(account.id), 'an account’s buyer'),
    }));
  }

  async lock(advertiserId: Id): Promise<Account> {
    return existing(await this.lockAll([advertiserId]));
  }
}

function existing([account]: readonly Account[]): Account {
  if (!account || account.state.deleted) throw new NotFoundError('advertiser');
  return account;
}
