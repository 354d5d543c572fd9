import type { BillingPort, WriteOptions } from '@adtill/billing';
import { required, type Id } from '@adtill/kernel';
import type { Database } from '@adtill/platform';
import type { Decision } from '../../application/receipts/decision';
import type { BillingReceipts } from './billing-receipts';

type Writes = Pick<
  BillingPort,
  'putAdvertisers' | 'removeAdvertiser' | 'putTerms' | 'removeCampaign'
>;

/** Billing's port for when it cannot join catalog's transaction: each write leaves a receipt. */
export function withReceipts(
  billing: BillingPort,
  issuer: BillingReceipts,
  db: Database,
): BillingPort {
  async function write<T>(
    kind: Decision['kind'],
    subjectIds: readonly Id[],
    options: WriteOptions | undefined,
    call: (options: WriteOptions) => Promise<T>,
  ): Promise<T> {
    const { transaction } = required(db.ambientScope, 'the transaction of catalog’s half');
    if (transaction.isDryRun || options?.dryRun) return call({ dryRun: true });
    const receipts = [];
    for (const id of subjectIds) receipts.push(await issuer.issue(kind, id));
    const result = await call({ ...options, receipts });
    transaction.hasWrittenElsewhere = true;
    return result;
  }

  const writes: Writes = {
    putAdvertisers: (all, options) =>
      write(
        'advertiser',
        all.map(({ id }) => id),
        options,
        (given) => billing.putAdvertisers(all, given),
      ),
    removeAdvertiser: (id, options) =>
      write('advertiser', [id], options, (given) => billing.removeAdvertiser(id, given)),
    putTerms: (all, options) =>
      write(
        'campaign',
        all.map(({ campaignId }) => campaignId),
        options,
        (given) => billing.putTerms(all, given),
      ),
    removeCampaign: (id, options) =>
      write('campaign', [id], options, (given) => billing.removeCampaign(id, given)),
  };
  return Object.assign(Object.create(billing) as BillingPort, writes);
}
