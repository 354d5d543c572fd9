import { api, bodyOf, type Schemas } from '../../api/client';

export type Kind = Schemas['ImportResponse']['kind'];
export type Layout = Schemas['FileColumnsResponse'];
export type Result = Schemas['ImportResponse'];

export const KINDS: Record<Kind, { label: string; description: string }> = {
  advertisers: {
    label: 'Advertisers',
    description: 'One row for each, with its billing details. An empty cell keeps what is there.',
  },
  campaigns: {
    label: 'Campaigns',
    description: 'One row for each. Import their advertisers first.',
  },
  items: { label: 'Items', description: 'What advertisers promote in auctions.' },
  opening: {
    label: 'Opening balances',
    description: 'Prepaid balances and unpaid invoices from your earlier books, with tax.',
  },
};

/** A server refuses a larger one before it has all arrived, which a browser takes for a lost connection. */
export const MAX_MEGABYTES = 8;
const MAX_NAME_LENGTH = 200;

/** A file, and how to find its cells. */
export interface Upload {
  kind: Kind;
  name: string;
  /** A copy, so that what is imported is what was previewed, whatever becomes of the file. */
  bytes: Blob;
  sheet?: string;
  encoding?: string;
  delimiter?: string;
  no_header?: boolean;
}

/** Where a field's values come from. Null leaves the field out. */
export type Source = { column: string } | { value: string } | null;

/** What the cells mean. */
export interface Matching {
  sources: Record<string, Source>;
  time_format: string;
  decimal_mark: 'point' | 'comma' | null;
  /** One on each line, as in `status:Live=active`. */
  translations: string;
  possible_totals: 'skip' | 'import' | null;
  restore_voided: boolean;
}

export async function toUpload(kind: Kind, file: File): Promise<Upload> {
  return {
    kind,
    name: file.name.slice(-MAX_NAME_LENGTH),
    bytes: new Blob([await file.arrayBuffer()]),
  };
}

export function suggestedMatching({ fields }: Layout): Matching {
  const sources = fields.map(({ name, column, suggestion }): [string, Source] => {
    const found = column ?? suggestion;
    return [name, found === null ? null : { column: found }];
  });
  return {
    sources: Object.fromEntries(sources),
    time_format: '',
    decimal_mark: null,
    translations: '',
    possible_totals: null,
    restore_voided: false,
  };
}

function asBody(bytes: Blob): {
  body: string;
  bodySerializer: () => Blob;
  headers: Record<string, string>;
} {
  return {
    body: '',
    bodySerializer: () => bytes,
    headers: { 'content-type': 'application/octet-stream' },
  };
}

export function readLayout({ kind, bytes, ...query }: Upload): Promise<Layout> {
  return bodyOf(
    api.POST('/api/v1/imports/{kind}/columns', {
      params: { path: { kind }, query },
      ...asBody(bytes),
    }),
  );
}

/** Without a `key`, it is a dry run. With one, a repeat gets the first answer. */
export function sendImport(
  { kind, bytes, ...reading }: Upload,
  layout: Layout,
  matching: Matching,
  key?: string,
): Promise<Result> {
  const query = {
    ...reading,
    sheet: layout.sheet ?? undefined,
    ...toAssignments(layout, matching.sources),
    value: matching.translations
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
    time_format: matching.time_format.trim() || undefined,
    decimal_mark: matching.decimal_mark ?? undefined,
    possible_totals: matching.possible_totals ?? undefined,
    restore_voided: matching.restore_voided || undefined,
    dry_run: key === undefined,
  };
  const params = { path: { kind }, query, header: { 'Idempotency-Key': key } };
  return bodyOf(api.POST('/api/v1/imports/{kind}', { params, ...asBody(bytes) }));
}

/** A column that has its field's own name is not mapped, so that a file of the wrong kind is still noticed. */
function toAssignments(
  { fields }: Layout,
  sources: Matching['sources'],
): { map: string[]; set: string[] } {
  const [map, set]: [string[], string[]] = [[], []];
  for (const { name, column } of fields) {
    const source = sources[name];
    if (!source || 'value' in source) set.push(`${name}=${source?.value.trim() ?? ''}`);
    else if (source.column !== column) map.push(`${name}=${source.column}`);
  }
  return { map, set };
}
