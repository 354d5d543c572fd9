export { quoted } from './column-matcher';
export { defineImport, type ImportOptions } from './command/import-command';
export type { ImportJob, ReadRow, Refusal, SettleBatch } from './command/import-job';
export { rowCount } from './command/refused-rows';
export { RowReader } from './command/row-reader';
export {
  addSpellingOptions,
  addZoneOptions,
  parsingOption,
  type FileOptions,
} from './file-options';
export { multiplyDecimals, NumberReader } from './number-reader';
export { TableFile } from './table-file';
export {
  UnreadableFileError,
  type Cell,
  type Cells,
  type TableField,
  type TableRow,
} from './table-types';
export { readFlag, readIdentifier, readKeyword, readText } from './text-reader';
export { TimeReader } from './time-reader';
