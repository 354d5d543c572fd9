export { quoted } from './column-matcher';
export { defineImport, importGroup, type ImportOptions } from './command/import-command';
export type { ImportJob, ReadRow, Refusal, SettleBatch } from './command/import-job';
export { describeColumns } from './command/import-report';
export { RefusedRows, rowCount, type RefusedRow } from './command/refused-rows';
export { RowReader } from './command/row-reader';
export {
  addFileOptions,
  addSpellingOptions,
  addZoneOptions,
  parseAssignment,
  parseDelimiter,
  parseEncoding,
  parsingOption,
  type FileOptions,
} from './file-options';
export { DECIMAL_MARKS, multiplyDecimals, NumberReader, type DecimalMark } from './number-reader';
export { TableFile } from './table-file';
export {
  UnreadableFileError,
  type Cell,
  type Cells,
  type TableField,
  type TableRow,
} from './table-types';
export { holdFile, type HeldFile } from './text-file';
export { readFlag, readIdentifier, readKeyword, readText } from './text-reader';
export { parseTimeFormat } from './time-format';
export { TimeReader } from './time-reader';
