import {
  InvalidError,
  optional,
  parseEach,
  parseEventText,
  parseField,
  parseFields,
  type DecimalInput,
} from '@adtill/kernel';
import { Field, knownFieldsOf, PageQuery } from '@adtill/platform';
import type { ItemFilter } from '../application/item.store';
import { MAX_ITEMS_OF_CAMPAIGN, parseBid, type BidDraft } from '../domain/bid';
import { MAX_ITEMS_AT_ONCE, parseItemDetails, type ItemDetails } from '../domain/item';

const ITEM = { description: 'The operator’s id for it, of up to 128 characters.' };

class ItemRequest {
  @Field('text', ITEM) item!: string;
  @Field('text') name!: string;
  @Field('text', { description: 'Where a click leads.' }) landing_url!: string;
  @Field('text', { optional: true, nullable: true }) image_url?: string | null;
  @Field('boolean', { optional: true, description: 'Default: true.' }) active?: boolean;
}

const itemFields = knownFieldsOf(ItemRequest);

export class PutItemsRequest {
  @Field(ItemRequest, { list: { min: 1, max: MAX_ITEMS_AT_ONCE } }) items!: unknown[];

  toItems(): Map<string, ItemDetails> {
    const parseItem = distinctItemParser();
    return new Map(
      parseEach('items', this.items, (sent) => {
        const fields = itemFields(sent);
        const { name, landing_url: landingUrl, image_url: imageUrl, active } = fields;
        const item = parseField('item', fields.item, parseItem);
        return [item, parseItemDetails({ name, landingUrl, imageUrl, active })] as const;
      }),
    );
  }
}

class BidRequest {
  @Field('text', ITEM) item!: string;
  @Field('decimal', {
    optional: true,
    nullable: true,
    description: 'At most the campaign’s rate, which null stands for.',
  })
  bid?: DecimalInput | null;
}

const LIST = { list: { min: 0, max: MAX_ITEMS_OF_CAMPAIGN } };

export class ReplaceCampaignItemsRequest {
  @Field(BidRequest, LIST) items!: unknown[];

  toBids(): BidDraft[] {
    const drafts = parseBids(this.items, distinctItemParser());
    return drafts.map(({ item, bid }) => ({ item, bid: bid ?? null }));
  }
}

export class PatchCampaignItemsRequest {
  @Field(BidRequest, {
    ...LIST,
    optional: true,
    description: 'To add or change. Without `bid`, a listed item keeps its own.',
  })
  items?: unknown[];
  @Field('text', { ...LIST, optional: true, description: 'Items to take off the list.' })
  remove?: unknown[];

  toChanges(): { bids: BidDraft[]; remove: string[] } {
    const parseItem = distinctItemParser();
    return {
      bids: parseBids(this.items ?? [], parseItem),
      remove: parseEach('remove', this.remove ?? [], parseItem),
    };
  }
}

export class ListItemsQuery extends PageQuery {
  @Field(['asc', 'desc'], { optional: true, description: 'By `item`; default asc.' })
  declare order?: 'asc' | 'desc';
  @Field('text', { optional: true, description: 'Part of the name or of `item`.' }) search?: string;
  @Field('text', { optional: true }) item?: string;
  @Field('boolean', { optional: true }) active?: boolean;

  toFilter(): ItemFilter {
    return { search: this.search ?? null, item: this.item ?? null, active: this.active ?? null };
  }
}

const bidFields = knownFieldsOf(BidRequest);

function parseBids(list: readonly unknown[], parseItem: (value: unknown) => string): BidDraft[] {
  return parseEach('items', list, (sent) => {
    const { item, bid } = bidFields(sent);
    return parseFields({
      item: () => parseItem(item),
      bid: () => (bid === undefined ? bid : optional(bid, parseBid)),
    });
  });
}

/** Of two entries for one item, nobody could say which was meant. */
function distinctItemParser(): (value: unknown) => string {
  const seen = new Set<string>();
  return (value) => {
    const item = parseEventText(value);
    if (seen.has(item)) throw new InvalidError('is in this request twice');
    seen.add(item);
    return item;
  };
}
