import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import type { Difference } from '@adtill/kernel';
import { printResult } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';

export async function verify(app: INestApplicationContext, json: boolean): Promise<void> {
  const differences = [
    ...(await app.get(BillingPort).verify()),
    ...(await app.get(CatalogPort).verify()),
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
