import type { Id } from '@adtill/kernel';
import { CampaignStore } from '../application/campaigns/campaign.store';
import type { Campaign, Transition } from '../domain/campaign';

export class MapCampaignStore extends CampaignStore {
  private readonly byId = new Map<Id, Campaign>();

  find = (id: Id) => Promise.resolve(this.byId.get(id) ?? null);
  lockAll = (ids: readonly Id[]) => Promise.resolve(ids.flatMap((id) => this.byId.get(id) ?? []));
  save = (campaign: Campaign) => Promise.resolve(void this.byId.set(campaign.id, campaign));
  add = this.save;
  remove = (id: Id) => Promise.resolve(void this.byId.delete(id));
  lockByExternalId = () => Promise.reject(new Error('Imports are tested on PostgreSQL'));
  countWithAllItems = () => Promise.reject(new Error('Limits are tested on PostgreSQL'));
  list = () => Promise.reject(new Error('Filters and cursors are tested on PostgreSQL'));
  listIds = this.list;

  async changeStatus(id: Id, { from, to }: Transition, now: Date) {
    const present = this.byId.get(id);
    if (!present || !from.includes(present.status)) return null;
    await this.save({ ...present, status: to, version: present.version + 1, updatedAt: now });
    return this.find(id);
  }
}
