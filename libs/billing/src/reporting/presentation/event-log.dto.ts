import { InvalidError, parsePeriod } from '@adtill/kernel';
import { DOWNLOAD_FORMATS, Field, PageQuery, type DownloadFormat } from '@adtill/platform';
import { EVENT_KINDS, type EventKind } from '../../charging/domain/ad-event';
import type { EventFilter } from '../application/event-log.store';

const OPTIONAL = { optional: true };

export class EventLogQuery extends PageQuery {
  @Field('date', { ...OPTIONAL, description: 'The first day; default: no limit.' }) from?: string;
  @Field('date', { ...OPTIONAL, description: 'The last day; default: no limit.' }) to?: string;
  @Field(EVENT_KINDS, OPTIONAL) kind?: EventKind;
  @Field(DOWNLOAD_FORMATS, { ...OPTIONAL, description: 'CSV has every event, without pages.' })
  format?: DownloadFormat;

  toFilter(): EventFilter {
    const paging = (['limit', 'cursor'] as const).find((name) => this[name] !== undefined);
    if (paging && this.format === 'csv')
      throw InvalidError.field(paging, 'must be left out with format=csv, which has no pages');
    return { period: parsePeriod(this), kind: this.kind ?? null };
  }
}
