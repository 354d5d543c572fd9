import {
  createCipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  timingSafeEqual,
  type KeyObject,
} from 'node:crypto';

const KEY_BYTES = 32;
const TAG_BYTES = 16;

/**
 * Authenticated encryption with a synthetic IV: the text's HMAC is both its signature and the IV of
 * AES-CTR. GCM's random nonces are safe for 2³² messages a key, which an ad server can pass in days.
 */
export class Seal {
  private readonly signingKey: KeyObject;
  private readonly cipherKey: KeyObject;

  constructor(secret: Buffer) {
    const keyFor = (use: string): KeyObject =>
      createSecretKey(Buffer.from(hkdfSync('sha256', secret, '', use, KEY_BYTES)));
    this.signingKey = keyFor('signing');
    this.cipherKey = keyFor('cipher');
  }

  /** Gives base64url, which opens only for the same `purpose`. */
  close(purpose: string, text: string): string {
    const plain = Buffer.from(text);
    const tag = this.tagOf(purpose, plain);
    return Buffer.concat([tag, this.crypt(tag, plain)]).toString('base64url');
  }

  open(purpose: string, sealed: string): string | null {
    const bytes = Buffer.from(sealed, 'base64url');
    // Decoding ignores spare bits, which would let a changed last character pass.
    if (bytes.length < TAG_BYTES || bytes.toString('base64url') !== sealed) return null;
    const tag = bytes.subarray(0, TAG_BYTES);
    const plain = this.crypt(tag, bytes.subarray(TAG_BYTES));
    return timingSafeEqual(tag, this.tagOf(purpose, plain)) ? plain.toString() : null;
  }

  private tagOf(purpose: string, plain: Buffer): Buffer {
    const hmac = createHmac('sha256', this.signingKey).update(`${purpose}\0`).update(plain);
    return hmac.digest().subarray(0, TAG_BYTES);
  }

  /** In counter mode, encrypting and decrypting are the same, and nothing is left for `final`. */
  private crypt(iv: Buffer, bytes: Buffer): Buffer {
    return createCipheriv('aes-256-ctr', this.cipherKey, iv).update(bytes);
  }
}
