import {
  forHttp,
  notesOn,
  outcomeAsJson,
  TableQuery,
  type FileColumns,
  type ImportOutcome,
} from '@adtill/importing';
import { Field } from '@adtill/platform';
import { IMPORT_KINDS, type ImportKind } from './catalog-imports';

const OF_OPENING = { optional: true, description: 'Only for `opening`.' };

export class ImportQuery extends TableQuery {
  @Field('boolean', {
    optional: true,
    description: 'For `opening`: also enters rows that are the same as a voided item.',
  })
  restore_voided?: boolean;
}

class RejectedRowResponse {
  @Field('integer') line!: number;
  @Field('text', { nullable: true }) id!: string | null;
  @Field('text') reason!: string;
  @Field('text') detail!: string;
}

/** What the command prints with `--json`, and the advice that it prints without. */
export class ImportResponse {
  @Field(IMPORT_KINDS) kind!: ImportKind;
  @Field('boolean') dry_run!: boolean;
  @Field('boolean') complete!: boolean;
  @Field('integer') created!: number;
  @Field('integer', { optional: true, description: 'Not for `opening`.' }) updated?: number;
  @Field('integer') unchanged!: number;
  @Field('integer', OF_OPENING) zero?: number;
  @Field('integer', OF_OPENING) voided?: number;
  @Field('json', OF_OPENING) prepaid?: object;
  @Field('json', OF_OPENING) due?: object;
  @Field('integer') skipped!: number;
  @Field('json') skipped_by_reason!: object;
  @Field('integer', { list: true }) summary_lines!: number[];
  @Field('integer') rejected!: number;
  @Field('json') rejected_by_reason!: object;
  @Field(RejectedRowResponse, { list: true, description: 'The first 100 for each reason.' })
  rejected_rows!: RejectedRowResponse[];
  @Field('text', { list: true, description: 'What to do about the refused rows.' })
  remedies!: string[];
  @Field('text', { list: true, description: 'What was passed over, or may be wrong.' })
  notes!: string[];
  @Field('json', { description: 'Each field’s column.' }) columns!: object;
  @Field('text', { list: true }) ignored_columns!: string[];
}

export function showImport(kind: ImportKind, outcome: ImportOutcome): ImportResponse {
  const { job, refused } = outcome;
  return {
    ...(outcomeAsJson(outcome) as Omit<ImportResponse, 'kind' | 'remedies' | 'notes'>),
    kind,
    rejected_rows: refused.first.map((row) => ({ ...row, detail: forHttp(row.detail) })),
    remedies: [...refused.countByReason.keys()].flatMap((reason) => job.remedies[reason] ?? []),
    notes: notesOn(outcome),
  };
}

class FileColumnResponse {
  @Field('text') name!: string;
  @Field('text', { list: true, description: 'Some of its first cells.' })
  samples!: readonly string[];
}

class ImportFieldResponse {
  @Field('text') name!: string;
  @Field('boolean') required!: boolean;
  @Field('text', { nullable: true, description: 'What stands in for it, in words.' }) default!:
    string | null;
  @Field('text', { nullable: true, description: 'The column that is read without `map`.' })
  column!: string | null;
  @Field('text', { nullable: true, description: 'Failing that, a column whose name suggests it.' })
  suggestion!: string | null;
}

export class FileColumnsResponse {
  @Field('text', { list: true, description: 'Empty unless it is a workbook.' })
  sheets!: readonly string[];
  @Field('text', { nullable: true, description: 'The one that was read.' }) sheet!: string | null;
  @Field(FileColumnResponse, { list: true }) columns!: readonly FileColumnResponse[];
  @Field(ImportFieldResponse, { list: true }) fields!: ImportFieldResponse[];
}

export function showColumns({ fields, ...file }: FileColumns): FileColumnsResponse {
  return {
    ...file,
    fields: fields.map(({ field: { name, required = false, whenAbsent = null }, ...found }) => ({
      name,
      required,
      default: whenAbsent,
      ...found,
    })),
  };
}
