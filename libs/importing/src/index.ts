export { quoted } from './column-matcher';
export {
  addSpellingOptions,
  addZoneOptions,
  parsingOption,
  type FileOptions,
} from './file-options';
export { defineImport, type ImportOptions } from './command/import-command';
export type { ImportJob, ReadRow, Refusal, SettleBatch } from './command/import-job';
export { rowCount } from './command/refused-rows';
export { RowReader } from './command/row-reader';
export { multiplyDecimals, NumberReader } from './number-reader';
export { TableFile } from './table-file';
export {
  UnreadableFileError,
  type Cell,
  type Cells,
  type TableField,
  type TableRow,
} from './table-types';
export { readIdentifier, readKeyword, readText } from './text-reader';
export { TimeReader } from './time-reader';
