import {
  InvalidError,
  optional,
  parseFields,
  parseWholeNumber,
  type Counted,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import { Field } from './field';

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 200;

export class PageQuery {
  @Field('integer', {
    optional: true,
    description: `From 1 to ${MAX_LIMIT}; default ${DEFAULT_LIMIT}.`,
  })
  limit?: number;
  @Field('text', { optional: true, description: 'The `next_cursor` of the page before.' })
  cursor?: string;
  @Field(['asc', 'desc'], {
    optional: true,
    description: 'Oldest first (the default) or newest first.',
  })
  order?: 'asc' | 'desc';

  toPage<Position>(parsePosition: (text: string) => Position): PageRequest<Position> {
    const { limit, cursor } = parseFields({
      limit: () => parseWholeNumber(this.limit ?? DEFAULT_LIMIT, 1, MAX_LIMIT),
      cursor: () => optional(this.cursor, (text) => parseCursor(text, parsePosition)),
    });
    return { limit, after: cursor, order: this.order ?? 'asc' };
  }
}

function parseCursor<Position>(
  cursor: string,
  parsePosition: (text: string) => Position,
): Position {
  const position = Buffer.from(cursor, 'base64url').toString();
  try {
    // Decoding skips what is not base64, so a damaged cursor could still give a position.
    if (toCursor(position) === cursor) return parsePosition(position);
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
  }
  throw new InvalidError('must be a next_cursor that this list gave');
}

function toCursor(position: string): string {
  return Buffer.from(position).toString('base64url');
}

export interface PageResponse<Item> {
  data: Item[];
  next_cursor: string | null;
}

export function toPageResponse<Item, Shown>(
  page: Page<Item>,
  show: (item: Item) => Shown,
): PageResponse<Shown> {
  return { data: page.items.map(show), next_cursor: optional(page.next, toCursor) };
}

/** The response class of a list of `item`. */
export function PageOf<Item extends object>(item: Type<Item>): Type<PageResponse<Item>> {
  @ApiSchema({ name: item.name.replace(/Response$/, 'Page') })
  class ItemPage {
    @Field(item, { list: true }) data!: Item[];
    @Field('text', { nullable: true }) next_cursor!: string | null;
  }
  return ItemPage;
}

export interface CountedResponse<Item> {
  count: number;
  data: Item[];
}

export function toCountedResponse<Item, Shown>(
  { count, items }: Counted<Item>,
  show: (item: Item) => Shown,
): CountedResponse<Shown> {
  return { count, data: items.map(show) };
}

/** The response class of a count of `item`, with the first few. */
export function CountOf<Item extends object>(item: Type<Item>): Type<CountedResponse<Item>> {
  @ApiSchema({ name: item.name.replace(/Response$/, 'Count') })
  class ItemCount {
    @Field('integer', { description: 'How many there are in all.' }) count!: number;
    @Field(item, { list: true, description: 'The first few.' }) data!: Item[];
  }
  return ItemCount;
}
