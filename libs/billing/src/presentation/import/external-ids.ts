import type { Id } from '@adtill/kernel';
import { quoted, type Refusal } from '@adtill/platform';
import type { QueryBus } from '@nestjs/cqrs';
import { ResolveExternalIds } from '../../application/campaigns/resolve-external-ids';
import type { EventInput } from './event-rows';

/** Turns `campaign_external_id` into `campaign_id`. Within one file, it always gives the same. */
export class ExternalIds {
  private readonly known = new Map<string, Id>();

  constructor(private readonly queries: QueryBus) {}

  async resolve(events: readonly EventInput[]): Promise<(EventInput | Refusal)[]> {
    const unknown = new Set<string>();
    for (const { campaign_external_id: given } of events) {
      if (given !== undefined && !this.known.has(String(given))) unknown.add(String(given));
    }
    if (unknown.size > 0) {
      const found = await this.queries.execute(new ResolveExternalIds([...unknown]));
      for (const [externalId, id] of found) this.known.set(externalId, id);
    }
    return events.map((event) => this.withCampaignId(event));
  }

  private withCampaignId(event: EventInput): EventInput | Refusal {
    if (event.campaign_external_id === undefined) return event;
    const { campaign_external_id: externalId, ...rest } = event;
    const id = this.known.get(String(externalId));
    if (id === undefined) {
      const detail = `no campaign has the external_id ${quoted(externalId)}`;
      return { reason: 'unknown_campaign', detail };
    }
    if (String(rest.campaign_id ?? id).toLowerCase() !== id) {
      const detail =
        'campaign_id and campaign_external_id name different campaigns: leave one out with --set campaign_id= or --set campaign_external_id=';
      return { reason: 'invalid', detail };
    }
    rest.campaign_id = id;
    return rest;
  }
}
