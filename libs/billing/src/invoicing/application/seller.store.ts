import type { Seller } from '../domain/seller';

export abstract class SellerStore {
  abstract find(): Promise<Seller | null>;
  /** The lock under which numbers are given out. It comes after any account's, and is held briefly. */
  abstract lock(): Promise<Seller | null>;
  abstract save(seller: Seller): Promise<void>;
}
