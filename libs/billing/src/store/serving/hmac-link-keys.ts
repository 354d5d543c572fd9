import { createHmac, createSecretKey, timingSafeEqual, type KeyObject } from 'node:crypto';
import { fromDecimal, required, toDecimal, type Id } from '@adtill/kernel';
import type { LinkKeys } from '../../application/serving/link-secret.store';
import type { LinkKind, LinkOf, TrackingLink } from '../../domain/serving/tracking-link';
import type { LinkSecretRow } from './serving.tables';

/** 132 bits of HMAC-SHA-256, in base64url. */
const HASH_CHARACTERS = 22;
/** The secret's number, the content, and the signature of both. */
const TOKEN = /^(([1-9]\d{0,8})\.([\w-]+))\.([\w-]{22})$/;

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

export class HmacLinkKeys implements LinkKeys {
  private readonly secrets: Map<number, KeyObject>;
  private readonly newest: number;
  private readonly fingerprintKey: KeyObject;

  constructor(oldestFirst: readonly LinkSecretRow[]) {
    const newest = required(oldestFirst.at(-1), 'a link secret');
    this.secrets = new Map(oldestFirst.map((row) => [row.number, createSecretKey(row.secret)]));
    this.newest = newest.number;
    this.fingerprintKey = createSecretKey(newest.fingerprint_key);
  }

  sign({ kind, ad, ...ofKind }: TrackingLink): string {
    const content: Content = [
      ad.id,
      ad.campaignId,
      ad.revision,
      toDecimal(ad.price),
      ad.servedAt.getTime(),
      ad.item,
      ad.placement,
      ofKind,
    ];
    const signed = `${this.newest}.${Buffer.from(JSON.stringify(content)).toString('base64url')}`;
    const secret = required(this.secrets.get(this.newest), 'the newest secret');
    return `${signed}.${hash(secret, `${kind}.${signed}`)}`;
  }

  open<Kind extends LinkKind>(kind: Kind, token: string): LinkOf<Kind> | null {
    const [, signed = '', number, content = '', signature = ''] = TOKEN.exec(token) ?? [];
    const secret = this.secrets.get(Number(number));
    if (!secret) return null;
    const expected = hash(secret, `${kind}.${signed}`);
    if (!timingSafeEqual(Buffer.from(signature), Buffer.from(expected))) return null;
    const [id, campaignId, revision, price, servedAtMs, item, placement, ofKind] = JSON.parse(
      Buffer.from(content, 'base64url').toString(),
    ) as Content;
    const servedAt = new Date(servedAtMs);
    const ad = { id, campaignId, revision, price: fromDecimal(price), servedAt, item, placement };
    return { kind, ad, ...ofKind } as LinkOf<Kind>;
  }

  areOlderThan(token: string): boolean {
    return Number(TOKEN.exec(token)?.[2]) > this.newest;
  }

  fingerprint(parts: readonly string[]): string {
    return hash(this.fingerprintKey, JSON.stringify(parts));
  }
}

function hash(key: KeyObject, text: string): string {
  return createHmac('sha256', key).update(text).digest('base64url').slice(0, HASH_CHARACTERS);
}
