export type { FileSource, HeldFile } from './byte-source';
export { quoted } from './column-matcher';
export {
  defineImport,
  importGroup,
  type ImportDefinition,
  type ImportOptions,
} from './command/import-command';
export type { ImportJob, ReadRow, Refusal, SettleBatch } from './command/import-job';
export { recordOutcome } from './command/import-record';
export {
  describeColumns,
  describeSkipped,
  notesOn,
  outcomeAsJson,
  type ImportOutcome,
} from './command/import-report';
export { RefusedRows, rowCount, type RefusedRow } from './command/refused-rows';
export { RowReader } from './command/row-reader';
export { readCountry } from './country-reader';
export { StatedCurrencies, withoutCurrency } from './currency-reader';
export {
  addFileOptions,
  addSpellingOptions,
  addZoneOptions,
  parsingOption,
  type FileOptions,
} from './file-options';
export { holdFile } from './input-file';
export { NumberReader } from './number-reader';
export { TableFile } from './table-file';
export {
  UnreadableFileError,
  type Cell,
  type Cells,
  type TableField,
  type TableRow,
} from './table-types';
export {
  isPlaceholder,
  readFlag,
  readIdentifier,
  readKeyword,
  readText,
  readWords,
} from './text-reader';
export { parseTimeFormat } from './time-format';
export { TimeReader } from './time-reader';
export { readColumns, type FileColumns } from './upload/file-columns';
export { CellsQuery, forHttp, rethrowForHttp, TableQuery } from './upload/table-query';
export { importUpload } from './upload/upload-import';
