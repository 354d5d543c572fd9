import {
  formatMoney,
  mapBatches,
  optional,
  toDecimal,
  type Batches,
  type Money,
} from '@adtill/kernel';
import {
  DOWNLOAD_FORMATS,
  Field,
  reportColumnsOf,
  ReportResponse,
  type DownloadFormat,
  type Report,
} from '@adtill/platform';
import type { SpendLine } from '../application/spend.store';
import { performanceOf } from '../domain/performance';
import {
  MAX_TOP,
  parseSpendQuestion,
  SPEND_GROUPS,
  type SpendGroup,
  type SpendQuestion,
} from '../domain/spend-question';

const OPTIONAL = { optional: true };
const NULLABLE = { nullable: true };

export class SpendQuery {
  @Field('date', { ...OPTIONAL, description: 'The first day; default: no limit.' }) from?: string;
  @Field('date', { ...OPTIONAL, description: 'The last day; default: no limit.' }) to?: string;
  @Field('text', {
    ...OPTIONAL,
    description: `Any of ${SPEND_GROUPS.join(', ')}, with commas, or \`none\`. Default: day.`,
  })
  group_by?: string;
  @Field('id', OPTIONAL) advertiser_id?: string;
  @Field('id', OPTIONAL) campaign_id?: string;
  @Field('text', OPTIONAL) item?: string;
  @Field('text', {
    ...OPTIONAL,
    list: { min: 1, max: 100 },
    description: 'Repeat it for each item.',
  })
  items?: unknown[];
  @Field('text', OPTIONAL) placement?: string;
  @Field('text', { ...OPTIONAL, description: 'Only advertisers who pay in this currency.' })
  currency?: string;
  @Field('integer', {
    ...OPTIONAL,
    description: `Only the rows that billed most: from 1 to ${MAX_TOP} for each currency.`,
  })
  top?: number;
  @Field(DOWNLOAD_FORMATS, OPTIONAL) format?: DownloadFormat;

  toQuestion(): SpendQuestion {
    return parseSpendQuestion({
      from: this.from,
      to: this.to,
      groupBy: this.group_by,
      advertiserId: this.advertiser_id,
      campaignId: this.campaign_id,
      item: this.item,
      items: this.items,
      placement: this.placement,
      currency: this.currency,
      top: this.top,
    });
  }
}

class SpendRowResponse {
  @Field('date', OPTIONAL) day?: string;
  @Field('text', OPTIONAL) month?: string;
  @Field('id', OPTIONAL) advertiser_id?: string;
  @Field('text', OPTIONAL) advertiser_name?: string;
  @Field('id', OPTIONAL) campaign_id?: string;
  @Field('text', OPTIONAL) campaign_name?: string;
  @Field('text', { ...OPTIONAL, ...NULLABLE }) item?: string | null;
  @Field('text', { ...OPTIONAL, ...NULLABLE }) placement?: string | null;
  @Field('text') currency!: string;
  @Field('integer') impressions!: number;
  @Field('integer') clicks!: number;
  @Field('integer') conversions!: number;
  @Field('amount', { description: 'Net of reversals.' }) billed!: string;
  @Field('amount', { description: 'Paid with promotional credit.' }) promo!: string;
  @Field('amount') reversed!: string;
  @Field('amount') absorbed!: string;
  @Field('amount', { description: 'The `value` of the conversions.' }) sales!: string;
  @Field('amount', { ...NULLABLE, description: 'Clicks for each impression; 0.02 is 2%.' })
  ctr!: string | null;
  @Field('amount', { ...NULLABLE, description: 'Billed for a thousand impressions.' })
  ecpm!: string | null;
  @Field('amount', { ...NULLABLE, description: 'Billed for each click.' }) ecpc!: string | null;
  @Field('amount', { ...NULLABLE, description: 'Sales divided by billed.' }) roas!: string | null;
  @Field('integer', { description: 'Impressions, clicks and conversions that reversals took out.' })
  reversed_events!: number;
  @Field('amount', { description: 'Less voided ones. They are no part of `billed` or the ratios.' })
  fees!: string;
  @Field('amount', { ...NULLABLE, description: 'Billed for each conversion.' }) ecpa!:
    string | null;
}

export class SpendReportResponse extends ReportResponse {
  @Field(SpendRowResponse, { list: true }) data!: SpendRowResponse[];
}

const GROUP_COLUMNS: Readonly<Record<SpendGroup, readonly (keyof SpendRowResponse)[]>> = {
  day: ['day'],
  month: ['month'],
  advertiser: ['advertiser_id', 'advertiser_name'],
  campaign: ['campaign_id', 'campaign_name'],
  item: ['item'],
  placement: ['placement'],
};

export function showSpend(
  { groupBy }: SpendQuestion,
  lines: Batches<SpendLine>,
): Report<SpendRowResponse> {
  const unasked = SPEND_GROUPS.filter((group) => !groupBy.includes(group));
  const hidden = unasked.flatMap((group) => GROUP_COLUMNS[group]);
  return {
    columns: reportColumnsOf(SpendRowResponse).filter(({ name }) => !hidden.includes(name)),
    rows: mapBatches(lines, showLine),
  };
}

function showLine(line: SpendLine): SpendRowResponse {
  const { currency, figures } = line;
  const { ctr, ecpm, ecpc, ecpa, roas } = performanceOf(figures);
  const show = (amount: Money): string => formatMoney(amount, currency);
  return {
    day: line.day,
    month: line.month,
    advertiser_id: line.advertiserId,
    advertiser_name: line.advertiserName,
    campaign_id: line.campaignId,
    campaign_name: line.campaignName,
    item: line.item,
    placement: line.placement,
    currency,
    impressions: Number(figures.impressions),
    clicks: Number(figures.clicks),
    conversions: Number(figures.conversions),
    billed: show(figures.billed),
    promo: show(figures.promo),
    reversed: show(figures.reversed),
    absorbed: show(figures.absorbed),
    sales: show(figures.sales),
    ctr: optional(ctr, toDecimal),
    ecpm: optional(ecpm, show),
    ecpc: optional(ecpc, show),
    roas: optional(roas, toDecimal),
    reversed_events: Number(figures.reversedEvents),
    fees: show(figures.fees),
    ecpa: optional(ecpa, show),
  };
}
