import { Clock, InvalidError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { ArchivedIdStore } from '../../charging/application/archived-id.store';
import { eventsArchived } from '../../charging/domain/archived';
import type { Account } from '../../ledger/domain/account';
import { dayOf, type Selection } from '../domain/selection';
import { SelectedEventStore } from './selected-event.store';

/** Refuses a selection unless all that it names is there, so that no reversal does only a part. */
@Injectable()
export class SelectionCheck {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly events: SelectedEventStore,
    private readonly archivedIds: ArchivedIdStore,
    private readonly clock: Clock,
  ) {}

  async assertReversible(account: Account, selection: Selection): Promise<void> {
    if ('eventIds' in selection) return this.assertStored(account, selection.eventIds);
    await this.campaigns.getNamedFor(
      account,
      selection.campaignId,
      account.today(this.clock.now()),
    );
    if (account.isArchived(dayOf(selection.from, account.calendar)))
      throw eventsArchived(account, 'a period that has them cannot be reversed');
  }

  private async assertStored(account: Account, eventIds: readonly string[]): Promise<void> {
    const unknown = await this.events.unknownEvents(account.id, eventIds);
    if (unknown.length === 0) return;
    const [archived] = await this.archivedIds.find(account, unknown);
    if (archived !== undefined)
      throw eventsArchived(account, `${JSON.stringify(archived)} cannot be reversed`);
    throw InvalidError.field(
      'event_ids',
      `must all be events of this advertiser, but ${JSON.stringify(unknown[0])} is not${unknown.length > 1 ? `, nor are ${unknown.length - 1} more` : ''}`,
    );
  }
}
