import { hkdfSync, timingSafeEqual } from 'node:crypto';
import { BLOCK_BYTES as TAG_BYTES, CounterCipher } from './counter-cipher';
import { Hmac } from './hmac';

const KEY_BYTES = 32;

/**
 * Authenticated encryption with a synthetic IV: the text's HMAC is both its signature and the IV of
 * AES-CTR. GCM's random nonces are safe for 2³² messages a key, which an ad server can pass in days.
 */
export class Seal {
  private readonly hmac: Hmac;
  private readonly cipher: CounterCipher;

  constructor(secret: Buffer) {
    const keyFor = (use: string): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, '', use, KEY_BYTES));
    this.hmac = new Hmac(keyFor('signing'));
    this.cipher = new CounterCipher(keyFor('cipher'));
  }

  /** Gives base64url, which opens only for the same `purpose`. */
  close(purpose: string, text: string): string {
    const bytes = Buffer.allocUnsafe(TAG_BYTES + Buffer.byteLength(text));
    bytes.write(text, TAG_BYTES);
    bytes.write(this.hmac.digest(`${purpose}\0${text}`, 'binary'), 0, TAG_BYTES, 'binary');
    this.cipher.crypt(bytes);
    return bytes.toString('base64url');
  }

  open(purpose: string, sealed: string): string | null {
    const bytes = Buffer.from(sealed, 'base64url');
    // Decoding ignores spare bits, which would let a changed last character pass.
    if (bytes.length < TAG_BYTES || bytes.toString('base64url') !== sealed) return null;
    this.cipher.crypt(bytes);
    // Checked as bytes: the time that decoding an altered text takes would tell what is in it.
    const [tag, plain] = [bytes.subarray(0, TAG_BYTES), bytes.subarray(TAG_BYTES)];
    const digest = this.hmac.digest(Buffer.concat([Buffer.from(`${purpose}\0`), plain]), 'binary');
    const expected = Buffer.from(digest, 'binary').subarray(0, TAG_BYTES);
    return timingSafeEqual(tag, expected) ? plain.toString() : null;
  }
}
