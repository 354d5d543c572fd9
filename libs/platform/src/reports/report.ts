import { required, type Batches } from '@adtill/kernel';
import type { Type } from '@nestjs/common';
import { fieldsOf } from '../http/field';

export type ReportCell = string | number | boolean | null | undefined;

/** A response class whose fields are all flat. */
export type ReportRow<Row> = { readonly [Name in keyof Row]: ReportCell };

export interface Column<Row> {
  readonly name: keyof Row & string;
  readonly isNumber: boolean;
}

export interface Report<Row extends ReportRow<Row>> {
  readonly columns: readonly Column<Row>[];
  readonly rows: Batches<Row>;
}

/** A response class describes a report's columns once: for OpenAPI, JSON, CSV and the terminal. */
export function reportColumnsOf<Row extends ReportRow<Row>>(type: Type<Row>): Column<Row>[] {
  const fields = required(fieldsOf(type.prototype as object), `fields on ${type.name}`);
  return [...fields].map(([name, { kind }]) => ({
    name: name as keyof Row & string,
    isNumber: kind === 'integer' || kind === 'amount',
  }));
}
