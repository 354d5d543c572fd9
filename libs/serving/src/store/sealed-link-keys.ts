import { fromDecimal, required, toDecimal, type Id } from '@adtill/kernel';
import type { LinkKeys } from '../application/link-secret.store';
import type { LinkKind, LinkOf, TrackingLink } from '../domain/tracking-link';
import { Hmac } from './hmac';
import { Seal } from './seal';
import type { LinkSecretRow } from './serving.table';

/** 132 bits of HMAC-SHA-256, in base64url. */
const FINGERPRINT_CHARACTERS = 22;
/** The secret's number, and the sealed content. */
const TOKEN = /^([1-9]\d{0,8})\.([\w-]+)$/;
/** Prices are padded to this, so that a link's length does not tell how many digits they have. */
const PRICE_CHARACTERS = 16;

/** A list, because field names would make every link longer. */
type Content = [
  id: Id,
  campaignId: Id,
  revision: number,
  price: string,
  servedAtMs: number,
  item: string | null,
  placement: string | null,
  ofKind: object,
];

export class SealedLinkKeys implements LinkKeys {
  private readonly seals: Map<number, Seal>;
  private readonly newest: number;
  private readonly fingerprints: Hmac;

  constructor(oldestFirst: readonly LinkSecretRow[]) {
    const newest = required(oldestFirst.at(-1), 'a link secret');
    this.seals = new Map(oldestFirst.map((row) => [row.number, new Seal(row.secret)]));
    this.newest = newest.number;
    this.fingerprints = new Hmac(newest.fingerprint_key);
  }

  get installationId(): string {
    return Buffer.from(this.fingerprint([]), 'base64url').toString('hex', 0, 8);
  }

  sign(link: TrackingLink): string {
    const { kind, ad } = link;
    const content: Content = [
      ad.id,
      ad.campaignId,
      ad.revision,
      toDecimal(ad.price).padStart(PRICE_CHARACTERS, '0'),
      ad.servedAt.getTime(),
      ad.item,
      ad.placement,
      fieldsOfKind(link),
    ];
    const seal = required(this.seals.get(this.newest), 'the newest secret');
    return `${this.newest}.${seal.close(kind, JSON.stringify(content))}`;
  }

  open<Kind extends LinkKind>(kind: Kind, token: string): LinkOf<Kind> | null {
    const [, number, sealed = ''] = TOKEN.exec(token) ?? [];
    const content = this.seals.get(Number(number))?.open(kind, sealed);
    if (!content) return null;
    const [id, campaignId, revision, price, servedAtMs, item, placement, ofKind] = JSON.parse(
      content,
    ) as Content;
    const servedAt = new Date(servedAtMs);
    const ad = { id, campaignId, revision, price: fromDecimal(price), servedAt, item, placement };
    return { kind, ad, ...ofKind } as LinkOf<Kind>;
  }

  areOlderThan(token: string): boolean {
    return Number(TOKEN.exec(token)?.[1]) > this.newest;
  }

  fingerprint(parts: readonly string[]): string {
    return this.fingerprints
      .digest(JSON.stringify(parts), 'base64url')
      .slice(0, FINGERPRINT_CHARACTERS);
  }

  hashVisitor(visitor: string): string {
    return this.fingerprint([visitor]);
  }
}

function fieldsOfKind(link: TrackingLink): object {
  if (link.kind === 'impression') return {};
  if (link.kind === 'billing_notice') return { currency: link.currency };
  const { destination, fingerprint, attribution } = link;
  return { destination, fingerprint, attribution };
}
