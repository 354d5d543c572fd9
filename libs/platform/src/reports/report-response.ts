import { Field } from '../http/field';

export const MAX_LAG_HEADER = 'adtill-max-lag-ms';

/** What every report has beside its rows. */
export class ReportResponse {
  @Field('integer', {
    description:
      'Changes from this many milliseconds before the report may be missing; 0 without a replica. Also in the header `Adtill-Max-Lag-Ms`.',
  })
  max_lag_ms!: number;
}
