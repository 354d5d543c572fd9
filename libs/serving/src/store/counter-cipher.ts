import { createCipheriv, type Cipher } from 'node:crypto';

export const BLOCK_BYTES = 16;

/**
 * AES-256-CTR, in which encrypting and decrypting are the same. Node takes a new IV only with a new
 * cipher, which costs six times the encryption, so one cipher of single blocks encrypts the counters.
 */
export class CounterCipher {
  private readonly blocks: Cipher;

  constructor(key: Uint8Array) {
    this.blocks = createCipheriv('aes-256-ecb', key, null);
  }

  /** The first block of `bytes` is the IV, and what follows it is changed in place. */
  crypt(bytes: Buffer): void {
    const length = bytes.length - BLOCK_BYTES;
    const counters = Buffer.allocUnsafe(Math.ceil(length / BLOCK_BYTES) * BLOCK_BYTES);
    for (let block = 0; block < counters.length; block += BLOCK_BYTES) {
      let carry = block / BLOCK_BYTES;
      for (let at = BLOCK_BYTES - 1; at >= 0; at--) {
        carry += bytes[at] ?? 0;
        counters[block + at] = carry & 0xff;
        carry >>>= 8;
      }
    }
    const stream = this.blocks.update(counters);
    for (let at = 0; at < length; at++)
      bytes[BLOCK_BYTES + at] = (bytes[BLOCK_BYTES + at] ?? 0) ^ (stream[at] ?? 0);
  }
}
