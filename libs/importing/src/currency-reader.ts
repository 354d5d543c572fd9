import { isCurrencySign, type StatedCurrency } from '@adtill/kernel';
import { quoted } from './column-matcher';
import type { TableFile } from './table-file';
import type { Cell, Cells, TableOptions } from './table-types';
import { isDigit } from './text-reader';

const MAX_CHARACTERS = 80;
/** What stands before the number, the number, and what stands after it. */
const PARTS = /^([^\d.,+-]*(?:\.(?=\s))?)(.*\d)(\D*)$/su;
const IN_COLUMN_NAME = /[([]\s*(?:in )?(?!ALL)([A-Z]{3})\s*[)\]]|([A-Z]{0,2}\p{Sc})/u;
const NO_SIGNS: readonly string[] = [];

/** Takes `$0.40`, `0,40 €` and `$0.40 USD` apart. What is no currency stays with the number. */
export function splitCurrency(text: string): { number: string; signs: readonly string[] } {
  const isBare = isDigit(text.charCodeAt(0)) && isDigit(text.charCodeAt(text.length - 1));
  const match = isBare || text.length > MAX_CHARACTERS ? null : PARTS.exec(text);
  if (!match) return { number: text, signs: NO_SIGNS };
  const [, before = '', number = '', after = ''] = match;
  const signs = `${before} ${after}`.split(/\s+/).filter(Boolean);
  return signs.every(isCurrencySign)
    ? { number: number.trim(), signs }
    : { number: text, signs: NO_SIGNS };
}

/** The number alone. `StatedCurrencies` must then check what was taken away. */
export function withoutCurrency(cell: Cell): Cell {
  return typeof cell === 'string' ? splitCurrency(cell).number : cell;
}

/** Finds what a file says about the currency of its amounts: in them, or in their columns' names. */
export class StatedCurrencies<Name extends string> {
  private readonly ofColumns = new Map<Name, StatedCurrency>();

  constructor(
    table: TableFile<Name>,
    private readonly fields: readonly Name[],
    private readonly options: TableOptions,
  ) {
    for (const field of fields) {
      const column = table.format.columns.used.get(field) ?? '';
      const [, code, symbol] = IN_COLUMN_NAME.exec(column) ?? [];
      const sign = code ?? symbol;
      if (sign && isCurrencySign(sign))
        this.ofColumns.set(field, { sign, where: `the column ${quoted(column)}` });
    }
  }

  /** Undefined if the row says nothing of it, as in most logs. */
  of(cells: Cells<Name>): StatedCurrency[] | undefined {
    let stated: StatedCurrency[] | undefined;
    for (const field of this.fields) {
      const cell = cells[field] ?? this.options.set?.get(field);
      if (cell === undefined) continue;
      for (const sign of typeof cell === 'string' ? splitCurrency(cell).signs : NO_SIGNS)
        (stated ??= []).push({ sign, where: `${field} ${quoted(cell)}` });
      const ofColumn = this.ofColumns.get(field);
      if (ofColumn) (stated ??= []).push(ofColumn);
    }
    return stated;
  }
}
