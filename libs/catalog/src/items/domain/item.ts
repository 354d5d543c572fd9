import {
  InvalidError,
  optional,
  parseFields,
  parseLandingUrl,
  parseName,
  parseText,
  parseWebAddress,
  sameFields,
  type Id,
} from '@adtill/kernel';

export const MAX_ITEMS_AT_ONCE = 1_000;

/** All of an item that can be edited. */
export interface ItemDetails {
  readonly name: string;
  readonly landingUrl: string;
  readonly imageUrl: string | null;
  /** An inactive item keeps its bids, but enters no auction. */
  readonly active: boolean;
}

export interface ItemKey {
  readonly advertiserId: Id;
  /** The operator's id for it, as auctions, events and purchases spell it. */
  readonly item: string;
}

/** Something that an advertiser offers on the operator's site. */
export interface Item extends ItemKey, ItemDetails {
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

export interface ItemChange {
  readonly before: Item | null;
  /** The same object as `before` if nothing differs. */
  readonly after: Item;
}

export function parseItemDetails(draft: Record<keyof ItemDetails, unknown>): ItemDetails {
  return parseFields({
    name: () => parseName(draft.name),
    landingUrl: () => parseLandingUrl(draft.landingUrl),
    imageUrl: () => optional(draft.imageUrl, parseImageUrl),
    active: () => optional(draft.active, parseFlag) ?? true,
  });
}

export function putItem(
  { advertiserId, item }: ItemKey,
  before: Item | null,
  details: ItemDetails,
  now: Date,
): ItemChange {
  if (before && sameFields(details, before)) return { before, after: before };
  const createdAt = before?.createdAt ?? now;
  return { before, after: { advertiserId, item, ...details, createdAt, updatedAt: now } };
}

export function outcomeOf({ before, after }: ItemChange): 'created' | 'updated' | 'unchanged' {
  if (!before) return 'created';
  return before === after ? 'unchanged' : 'updated';
}

/** Its origin goes into the console's content security policy, where `*` or `;` has a meaning. */
function parseImageUrl(value: unknown): string {
  const address = parseWebAddress(parseText(value, 2_000).trim().replace(/\p{Z}/gu, encodeURI));
  const { hostname, username, password } = new URL(address);
  if (username || password) throw new InvalidError('must not hold a user name or password');
  if (!/^[a-z\d.-]{1,253}$/.test(hostname))
    throw new InvalidError('must have a host of letters, digits, dots and hyphens');
  return address;
}

function parseFlag(value: unknown): boolean {
  if (typeof value !== 'boolean') throw new InvalidError('must be true or false');
  return value;
}
