import { formatMoney } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { PACE_MEASURES, type PaceLine } from '../domain/pace-line';

export class PaceLineQuery {
  @Field('date', { optional: true, description: 'Extends the line back to this day.' })
  from?: string;
  @Field('date', { optional: true, description: 'Extends the line up to this day.' }) to?: string;
}

class PacePoint {
  @Field('date') day!: string;
  @Field('amount') target!: string;
}

export class PaceLineResponse {
  @Field(PACE_MEASURES, {
    description:
      'What `target` is. `pace`: the part of the total budget that is due by the day’s end. Without a total budget and a last day, it is the `daily` budget or else the `total` one.',
  })
  against!: PaceLine['against'];
  @Field('date', { description: 'In the advertiser’s time zone.' }) today!: string;
  @Field(PacePoint, { list: true, description: 'At most 365 days each way from today.' })
  points!: PacePoint[];
}

export function showPaceLine({ against, today, currency, points }: PaceLine): PaceLineResponse {
  return {
    against,
    today,
    points: points.map(({ day, target }) => ({ day, target: formatMoney(target, currency) })),
  };
}
