import { quoted, type Refusal } from '@adtill/importing';
import { InvalidError, parseInstant } from '@adtill/kernel';
import type { QueryBus } from '@nestjs/cqrs';
import { ResolveExternalIds } from '../../../campaigns/application/resolve-external-ids';
import type { ExternalIdHistory } from '../../../campaigns/domain/external-id-history';
import type { EventInput } from './event-rows';

/** Turns `campaign_external_id` into `campaign_id`. Within one file, it always gives the same. */
export class ExternalIds {
  private readonly known = new Map<string, ExternalIdHistory>();

  constructor(private readonly queries: QueryBus) {}

  async resolve(events: readonly EventInput[]): Promise<(EventInput | Refusal)[]> {
    const unknown = new Set<string>();
    for (const { campaign_external_id: given } of events) {
      if (given !== undefined && !this.known.has(String(given))) unknown.add(String(given));
    }
    if (unknown.size > 0) {
      const found = await this.queries.execute(new ResolveExternalIds([...unknown]));
      for (const [externalId, history] of found) this.known.set(externalId, history);
    }
    return events.map((event) => this.withCampaignId(event));
  }

  private withCampaignId(event: EventInput): EventInput | Refusal {
    if (event.campaign_external_id === undefined) return event;
    const { campaign_external_id: externalId, ...rest } = event;
    const history = this.known.get(String(externalId));
    if (history === undefined) {
      const detail = `no campaign has the external_id ${quoted(externalId)}`;
      return { reason: 'unknown_campaign', detail };
    }
    const id = history.holder;
    if (!history.hasNamed(String(rest.campaign_id ?? id).toLowerCase())) {
      const detail =
        'campaign_id and campaign_external_id name different campaigns: leave one out with --set campaign_id= or --set campaign_external_id=';
      return { reason: 'invalid', detail };
    }
    const doubt = rest.campaign_id === undefined && history.hasMoved && doubtAbout(rest, history);
    if (doubt)
      return {
        reason: 'ambiguous_campaign',
        detail: `the external_id ${quoted(externalId)} ${doubt}`,
      };
    rest.campaign_id ??= id;
    return rest;
  }
}

/** Why an id that has moved may not mean its present holder in this row; null if it does. */
function doubtAbout(event: EventInput, history: ExternalIdHistory): string | null {
  const times = [event.served_at, event.occurred_at].filter((time) => time !== undefined);
  if (times.length === 0) return 'has belonged to another campaign, and the row has no time';
  try {
    const other = times
      .map((time) => history.namedAt(parseInstant(time)))
      .find((id) => id !== history.holder);
    return other
      ? `belonged to campaign ${other} at the row's time, and is now ${history.holder}'s`
      : null;
  } catch (error) {
    // Charging refuses the row, and names the time that is wrong.
    if (error instanceof InvalidError) return null;
    throw error;
  }
}
