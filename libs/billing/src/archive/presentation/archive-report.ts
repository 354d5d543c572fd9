import { formatMoney, groupBy, showAmount, showCount, toValues } from '@adtill/kernel';
import { STAY_REASONS, type Stayed, type StayReason } from '../application/advertiser-archiver';
import type { ArchiveResult } from '../application/archive-events';
import type { ArchivePreview } from '../application/preview-archive';
import { manifestPathOf, type ArchiveRun } from '../domain/archive-file';

const ADVERTISERS_NAMED = 10;

const WHY: Readonly<Record<StayReason, string>> = {
  month_open:
    'because their month is still open; adtill invoice run closes it, or says what is missing',
  not_invoiced: 'because they came late and wait for an invoice; a later run takes them',
  returnable: 'because they are conversions of purchases, which can be returned at any time',
  reversal_under_way: 'because a reversal is under way; run this again when it has ended',
  busy: 'because their account was locked for too long; run this again',
};

export function resultAsJson({ run, archived, stayed, ...result }: ArchiveResult): object {
  return {
    complete: result.complete,
    through: run.through,
    folder: run.folder,
    manifest: manifestOf(run),
    files: run.fileCount,
    events: eventsIn(archived),
    billed: Object.fromEntries(
      archived.map(({ currency, billed }) => [currency, formatMoney(billed, currency)]),
    ),
    stayed: stayed.map(stayedAsJson),
    other_folders: result.otherFolders,
    error: result.failure?.message ?? null,
  };
}

export function resultAsText({
  run,
  archived,
  stayed,
  otherFolders,
  failure,
}: ArchiveResult): string {
  return [
    `Events archived through ${run.through}: ${count(eventsIn(archived))}`,
    ...archived.map(
      ({ currency, eventCount, billed }) =>
        `  ${currency}: ${count(eventCount)}, billed ${showAmount(billed, currency)}`,
    ),
    ...(run.fileCount > 0
      ? [
          `Files written to ${run.folder}: ${count(run.fileCount)}, listed in ${manifestOf(run)}`,
          '  They are now the only copy of these events, so back them up.',
        ]
      : []),
    ...(failure && stayed.length === 0 ? [] : [`Events that stayed: ${count(eventsIn(stayed))}`]),
    ...explain(stayed),
    ...otherFolders.map((folder) => `An earlier run wrote to ${folder}. Keep those files too.`),
    ...(failure
      ? [
          `The run stopped early. ${failure.message}`,
          'No event is lost. Mend the cause, and run this again.',
        ]
      : []),
  ].join('\n');
}

export function previewAsJson({ through, eventCount, stayed }: ArchivePreview): object {
  return { dry_run: true, through, events: eventCount, stayed: stayed.map(stayedAsJson) };
}

export function previewAsText({ through, eventCount, stayed }: ArchivePreview): string {
  return [
    `Events that would be archived through ${through}: ${count(eventCount)}`,
    `Events that would stay: ${count(eventsIn(stayed))}`,
    ...explain(stayed),
    'This was a dry run, so nothing has changed.',
  ].join('\n');
}

function stayedAsJson({ eventCount, ...why }: Stayed): object {
  return { ...toValues(why), events: eventCount };
}

function explain(stayed: readonly Stayed[]): string[] {
  const byReason = groupBy(stayed, ({ reason }) => reason);
  return STAY_REASONS.flatMap((reason) => {
    const all = byReason.get(reason) ?? [];
    if (all.length === 0) return [];
    const named = all.slice(0, ADVERTISERS_NAMED);
    return [
      `  ${count(eventsIn(all))} ${WHY[reason]}`,
      ...named.map(({ advertiserId, eventCount }) => `    ${advertiserId}: ${count(eventCount)}`),
      ...(all.length > named.length
        ? [`    and ${all.length - named.length} more advertisers; --json names all`]
        : []),
    ];
  });
}

function manifestOf({ id, fileCount }: ArchiveRun): string | null {
  return fileCount > 0 ? manifestPathOf(id) : null;
}

function eventsIn(parts: readonly { eventCount: number }[]): number {
  return parts.reduce((total, { eventCount }) => total + eventCount, 0);
}

function count(number: number): string {
  return showCount(BigInt(number));
}
