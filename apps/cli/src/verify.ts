import { isLeftOut, type Config } from '@adtill/api';
import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import {
  monthOf,
  parseDay,
  parseField,
  parseMonth,
  type Difference,
  type Month,
} from '@adtill/kernel';
import { PaymentsPort } from '@adtill/payments';
import { printResult } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';

export interface VerifyOptions {
  readonly since?: string;
  readonly json?: true;
}

interface Findings {
  readonly differences: readonly Difference[];
  /** What to say if there are none. */
  readonly agreement: string;
  /** More fields for the JSON. */
  readonly extent?: object;
}

export async function verify(
  app: INestApplicationContext,
  config: Config,
  { since, json }: VerifyOptions,
): Promise<void> {
  const { differences, agreement, extent } =
    since === undefined
      ? await verifyAll(app, config)
      : await verifySince(app, config, parseField('--since', since, parseMonthOrDay));
  const ok = differences.length === 0;
  const text = ok
    ? agreement
    : ['The books do not agree.', ...differences.map(describe)].join('\n\n');
  printResult(json ?? false, { ok, differences, ...extent }, text);
  if (!ok) process.exitCode = 1;
}

async function verifyAll(app: INestApplicationContext, config: Config): Promise<Findings> {
  return {
    differences: [
      ...(await app.get(BillingPort).verify()),
      ...(await app.get(CatalogPort).verify()),
      ...(isLeftOut(config, 'payments') ? [] : await app.get(PaymentsPort).verify()),
    ],
    agreement:
      'The books agree: events, fees, reversals, reports, campaigns, ledger, balances, invoices and credit notes.',
  };
}

async function verifySince(
  app: INestApplicationContext,
  config: Config,
  month: Month,
): Promise<Findings> {
  const billing = await app.get(BillingPort).verifySince(month);
  const checked = [
    ...billing.checked,
    'catalog and billing agree on each campaign’s present terms',
  ];
  const skipped = [
    ...billing.skipped,
    ...(isLeftOut(config, 'payments') ? [] : ['card payments and bank lines equal the books']),
  ];
  const since = `${month}-01`;
  const list = (heading: string, names: string[]): string => [heading, ...names].join('\n  ');
  return {
    differences: [...billing.differences, ...(await app.get(CatalogPort).verify())],
    agreement: [
      list('Checked:', checked),
      list('Checked only without --since, because they need all history:', skipped),
      `The books agree from ${since} on. Earlier months were not checked.`,
    ].join('\n\n'),
    extent: { since, checked, skipped },
  };
}

function parseMonthOrDay(value: string): Month {
  return value.length === 'YYYY-MM'.length ? parseMonth(value) : monthOf(parseDay(value));
}

function describe({ check, subject, expected, found }: Difference): string {
  return `Broken: ${check}\n  at        ${subject}\n  expected  ${expected}\n  found     ${found}`;
}
