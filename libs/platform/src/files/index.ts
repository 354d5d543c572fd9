export { quoted } from './column-matcher';
export {
  addSpellingOptions,
  addZoneOptions,
  parsingOption,
  type FileOptions,
} from './file-options';
export { defineImport, type ImportOptions } from './import/import-command';
export type { ImportJob, ReadRow, Refusal, SettleBatch } from './import/import-job';
export { rowCount } from './import/refused-rows';
export { RowReader } from './import/row-reader';
export { multiplyDecimals, NumberReader } from './number-reader';
export { TableFile } from './table-file';
export {
  UnreadableFileError,
  type Cell,
  type Cells,
  type TableField,
  type TableRow,
} from './table.types';
export { readIdentifier, readKeyword, readText } from './text-reader';
export { TimeReader } from './time-reader';
