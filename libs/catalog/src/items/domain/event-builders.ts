import { formatMoney, groupBy, optional, type NewEvent } from '@adtill/kernel';
import * as events from '../../catalog.events';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';
import type { BidChanges, BidList } from './bid';
import { outcomeOf, type ItemChange } from './item';

/** An event counts all that changed, but spells out only so many, so that it stays small. */
const MAX_SPELLED_OUT = 20;

/** One event for each advertiser that has an item which differs. */
export function itemEvents(
  advertisers: readonly Advertiser[],
  changes: readonly ItemChange[],
): NewEvent[] {
  const differing = changes.filter((change) => outcomeOf(change) !== 'unchanged');
  const byAdvertiser = groupBy(differing, ({ after }) => after.advertiserId);
  return advertisers.flatMap(({ id, settings }) => {
    const own = byAdvertiser.get(id);
    if (!own) return [];
    const created = own.filter(({ before }) => !before).length;
    const items = own.slice(0, MAX_SPELLED_OUT).map(({ after }) => after.item);
    return events.ItemsChanged.create({
      subjectId: id,
      subjectName: settings.name,
      advertiserId: id,
      before: null,
      after: { created, updated: own.length - created, items },
    });
  });
}

/** None if the list stays the same. */
export function bidEvents(campaign: Campaign, changes: BidChanges): NewEvent[] {
  const { before, added, changed, removed, total } = changes;
  const after = new Map([...changed, ...added]);
  const items = [...after.keys(), ...removed].slice(0, MAX_SPELLED_OUT);
  if (items.length === 0) return [];
  const spell = (list: BidList): Record<string, string> =>
    Object.fromEntries(
      items
        .filter((item) => list.has(item))
        .map((item) => [
          item,
          optional(list.get(item), (bid) => formatMoney(bid, campaign.currency)) ?? 'rate',
        ]),
    );
  const counts = { added: added.size, changed: changed.size, removed: removed.length, total };
  return [
    events.CampaignItemsChanged.create({
      subjectId: campaign.id,
      subjectName: campaign.settings.name,
      advertiserId: campaign.advertiserId,
      before: { total: before.size, bids: spell(before) },
      after: { ...counts, bids: spell(after) },
    }),
  ];
}
