import { hash } from 'node:crypto';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
/** Longer texts get a buffer of their own. */
const TEXT_BYTES = 1_024;

/**
 * HMAC-SHA-256 (RFC 2104) from Node's one-shot hash. `createHmac` gives the same, but spends four
 * fifths of its time on setting up a native object, and an auction needs ten.
 */
export class Hmac {
  private readonly inner = Buffer.alloc(BLOCK_BYTES + TEXT_BYTES);
  private readonly outer = Buffer.alloc(BLOCK_BYTES + DIGEST_BYTES);

  constructor(key: Uint8Array) {
    const short = key.length > BLOCK_BYTES ? hash('sha256', key, 'buffer') : key;
    for (let at = 0; at < BLOCK_BYTES; at++) {
      this.inner[at] = (short[at] ?? 0) ^ 0x36;
      this.outer[at] = (short[at] ?? 0) ^ 0x5c;
    }
  }

  digest(text: string | Buffer, encoding: 'binary' | 'base64url'): string {
    const end = BLOCK_BYTES + Buffer.byteLength(text);
    const inner = end > this.inner.length ? Buffer.concat([this.inner], end) : this.inner;
    if (typeof text === 'string') inner.write(text, BLOCK_BYTES);
    else text.copy(inner, BLOCK_BYTES);
    this.outer.write(hash('sha256', inner.subarray(0, end), 'binary'), BLOCK_BYTES, 'binary');
    return hash('sha256', this.outer, encoding);
  }
}
