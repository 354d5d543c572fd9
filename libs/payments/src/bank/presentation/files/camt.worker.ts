import { InvalidError } from '@adtill/kernel';
import { readCamt, type CamtContent } from './camt';

export interface CamtTask {
  readonly bytes: Uint8Array;
  readonly encoding?: string;
}

/** An error loses its class on the way out of a thread, so a refusal is given as its message. */
export function read({ bytes, encoding }: CamtTask): CamtContent | string {
  try {
    return readCamt(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), encoding);
  } catch (error) {
    if (error instanceof InvalidError) return error.message;
    throw error;
  }
}
