import type { Refusal } from '@adtill/importing';
import { assertInCurrency, InvalidError, parseId, type Id } from '@adtill/kernel';
import type { QueryBus } from '@nestjs/cqrs';
import { GetCampaignCurrencies } from '../../application/get-campaign-currencies';
import type { EventInput } from './event-rows';

/** Refuses the rows whose amounts the file gives in another currency than their campaign's. */
export class CurrencyCheck {
  private readonly known = new Map<Id, string>();

  constructor(private readonly queries: QueryBus) {}

  async apply(rows: readonly (EventInput | Refusal)[]): Promise<(EventInput | Refusal)[]> {
    const ids = rows.map((row) => ('currencies' in row ? campaignIdOf(row) : null));
    const unknown = new Set(ids.filter((id): id is Id => id !== null && !this.known.has(id)));
    if (unknown.size > 0) {
      const found = await this.queries.execute(new GetCampaignCurrencies([...unknown]));
      for (const [id, currency] of found) this.known.set(id, currency);
    }
    return rows.map((row, place) => {
      const id = ids[place];
      return 'currencies' in row ? check(row, id ? this.known.get(id) : undefined) : row;
    });
  }
}

/** Charging refuses the row of a campaign that is unknown. */
function check({ currencies, ...event }: EventInput, currency?: string): EventInput | Refusal {
  try {
    if (currency) assertInCurrency(currencies, currency, 'the campaign');
    return event;
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    return { reason: 'invalid', detail: error.message };
  }
}

function campaignIdOf(event: EventInput): Id | null {
  try {
    return parseId(event.campaign_id);
  } catch (error) {
    if (error instanceof InvalidError) return null;
    throw error;
  }
}
