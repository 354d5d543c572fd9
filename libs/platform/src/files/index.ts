export { quoted } from './column-matcher';
export { addFileOptions, parsingOption, type FileOptions } from './file-options';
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
