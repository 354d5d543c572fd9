import { isLeftOut, type Config } from '@adtill/api';
import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import type { Difference } from '@adtill/kernel';
import { PaymentsPort } from '@adtill/payments';
import { printResult } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';

export async function verify(
  app: INestApplicationContext,
  config: Config,
  json: boolean,
): Promise<void> {
  const differences = [
    ...(await app.get(BillingPort).verify()),
    ...(await app.get(CatalogPort).verify()),
    ...(isLeftOut(config, 'payments') ? [] : await app.get(PaymentsPort).verify()),
  ];
  const ok = differences.length === 0;
  const text = ok
    ? 'The books agree: events, fees, reversals, reports, campaigns, ledger, balances, invoices and credit notes.'
    : ['The books do not agree.', ...differences.map(describe)].join('\n\n');
  printResult(json, { ok, differences }, text);
  if (!ok) process.exitCode = 1;
}

function describe({ check, subject, expected, found }: Difference): string {
  return `Broken: ${check}\n  at        ${subject}\n  expected  ${expected}\n  found     ${found}`;
}
