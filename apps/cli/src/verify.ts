import { isLeftOut, type Config } from '@adtill/api';
import { ArchivePort, BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import {
  Calendar,
  Clock,
  EARLIEST_ZONE,
  InvalidError,
  monthOf,
  parseDay,
  parseField,
  parseMonth,
  showCount,
  type Difference,
  type Month,
} from '@adtill/kernel';
import { PaymentsPort } from '@adtill/payments';
import { printResult, UsageError } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';

export interface VerifyOptions {
  readonly since?: string;
  readonly archive?: readonly string[];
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
  { since, archive, json }: VerifyOptions,
): Promise<void> {
  const fileCount = config.contexts.includes('billing')
    ? await app.get(ArchivePort).countFiles()
    : 0;
  const ofFiles = archive ? await verifyArchive(app, config, archive) : [];
  const { agreement, extent, ...books } =
    since === undefined
      ? await verifyAll(app, config)
      : await verifySince(
          app,
          config,
          parseField('--since', since, (text) => parseSince(text, app.get(Clock).now())),
        );
  const differences = [...books.differences, ...ofFiles];
  const ok = differences.length === 0;
  const text = ok
    ? [agreement, ...describeFiles(fileCount, archive !== undefined)].join('\n')
    : ['The books do not agree.', ...differences.map(describe)].join('\n\n');
  printResult(
    json ?? false,
    { ok, differences, ...extent, ...(archive && { files: fileCount }) },
    text,
  );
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
      `The checks that ran found no difference from ${since} on. Earlier months were not checked.`,
    ].join('\n\n'),
    extent: { since, checked, skipped },
  };
}

function verifyArchive(
  app: INestApplicationContext,
  config: Config,
  folders: readonly string[],
): Promise<Difference[]> {
  if (!config.contexts.includes('billing'))
    throw new UsageError('--archive needs billing’s database; run it where billing runs');
  return app.get(ArchivePort).verify(folders);
}

/** With the wrong tenant or database, no file is read, which must not sound like a pass. */
function describeFiles(fileCount: number, wereChecked: boolean): string[] {
  if (fileCount === 0)
    return wereChecked ? ['This database has archived nothing, so no file was checked.'] : [];
  const count = showCount(BigInt(fileCount));
  return [
    wereChecked
      ? `The archive’s files (${count}) and manifests are as they were written.`
      : `The archive’s files (${count}) were not checked; --archive checks them.`,
  ];
}

/** A mistyped year would check nothing, and so always pass. */
function parseSince(value: string, now: Date): Month {
  const month = value.length === 'YYYY-MM'.length ? parseMonth(value) : monthOf(parseDay(value));
  if (month > monthOf(Calendar.of(EARLIEST_ZONE).dayOf(now)))
    throw new InvalidError('must be in a month that has begun');
  return month;
}

function describe({ check, subject, expected, found }: Difference): string {
  return `Broken: ${check}\n  at        ${subject}\n  expected  ${expected}\n  found     ${found}`;
}
