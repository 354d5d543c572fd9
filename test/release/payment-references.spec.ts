import { newPaymentReference } from '../../libs/billing/src/ledger/domain/payment-reference';
import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

it('gives the accounts of 0.1.0 the references that new ones would get, and its payments a channel', async () => {
  await migrate();

  const buyers: any[] = await sql('SELECT * FROM billing.buyers');
  const references = buyers.map(({ payment_reference }) => payment_reference);
  expect(references).toEqual(buyers.map(({ advertiser_id }) => newPaymentReference(advertiser_id)));
  expect(new Set(references).size).toBeGreaterThan(1);
  expect(
    await sql(`SELECT DISTINCT kind FROM billing.movements WHERE channel = 'bank' ORDER BY 1`),
  ).toEqual([{ kind: 'payment' }, { kind: 'refund' }, { kind: 'void' }]);
  await expect(sql('UPDATE billing.movements SET channel = NULL')).rejects.toThrow('append-only');
}, 60_000);
