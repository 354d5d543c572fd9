import { DOWNLOAD_FORMATS, Field, type DownloadFormat } from '@adtill/platform';

export class BooksQuery {
  @Field('date', { optional: true, description: 'The first day; default: no limit.' })
  from?: string;
  @Field('date', { optional: true, description: 'The last day; default: no limit.' }) to?: string;
  @Field(DOWNLOAD_FORMATS, { optional: true }) format?: DownloadFormat;
}
