import { hasSameValues, InvalidError, parseChoice, parseField, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { accountSettings } from '../../invoicing/domain/account-settings';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { TAX_CATEGORIES } from '../../ledger/domain/tax';
import type { BillingDetails } from '../../opening.port';
import { newDetails } from '../domain/imported-details';
import { AccountSettingsWriter, type SettingsChanges } from './account-settings-writer';

/** Applies the details that a file gives anew for an account. Nothing is ever cleared. */
@Injectable()
export class BillingDetailsWriter {
  constructor(
    private readonly ledger: Ledger,
    private readonly accounts: AccountStore,
    private readonly settings: AccountSettingsWriter,
  ) {}

  /** Says whether anything changed. If not, the account keeps its version too. */
  async apply(advertiserId: Id, given: BillingDetails): Promise<boolean> {
    const { account, context } = await this.ledger.lock(advertiserId);
    const imported = await this.accounts.getImportedDetails(advertiserId);
    const details = newDetails(given, imported);
    if (Object.keys(details).length === 0) return false;
    const present = await this.accounts.getBuyer(advertiserId);
    const { before, parties } = await this.settings
      .change(account, present, toChanges(details), context.now)
      .catch(rethrowWithFlatNames);
    await this.accounts.saveImportedDetails(advertiserId, { ...imported, ...details });
    if (hasSameValues(before, accountSettings(parties))) return false;
    await this.settings.save(parties, before, context.now);
    return true;
  }
}

function toChanges(details: BillingDetails): SettingsChanges {
  const { street, street2, city, postalCode, region, endpointScheme, endpointId } = details;
  const address = { street, street2, city, postalCode, region };
  const taxCategory =
    details.taxCategory === undefined
      ? undefined
      : parseField('tax_category', details.taxCategory, (given) =>
          parseChoice(given, TAX_CATEGORIES),
        );
  const isUntaxed = taxCategory !== undefined && taxCategory !== 'standard';
  const hasEndpoint = (endpointScheme ?? endpointId) !== undefined;
  return {
    legalName: details.legalName,
    address: Object.values(address).some((part) => part !== undefined) ? address : undefined,
    billingEmail: details.billingEmail,
    buyerReference: details.buyerReference,
    endpoint: hasEndpoint ? { scheme: endpointScheme ?? '', id: endpointId ?? '' } : undefined,
    taxId: details.taxId,
    taxCategory,
    // An account may have started with the seller's rate, which such a category rules out.
    taxRate: details.taxRate ?? (isUntaxed ? '0' : undefined),
    taxRateFrom: details.taxRateFrom,
    taxExemptionReason: details.taxExemptionReason,
    paymentTermsDays: details.paymentTermsDays,
    creditLimit: details.creditLimit,
    lowFundsThreshold: details.lowFundsThreshold,
  };
}

/** A file has the columns `city` and `endpoint_id`, where a request has `address.city` and `endpoint.id`. */
function rethrowWithFlatNames(error: unknown): never {
  if (!(error instanceof InvalidError)) throw error;
  throw new InvalidError(
    error.problems.map(({ path, detail }) => ({
      path: [path.filter((name) => name !== 'address').join('_')],
      detail,
    })),
  );
}
