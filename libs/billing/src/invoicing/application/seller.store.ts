import type { Seller } from '../domain/seller';

export abstract class SellerStore {
  abstract find(): Promise<Seller | null>;
  /** Guards the numbering of invoices. Take it after an account's lock, and hold it briefly. */
  abstract lock(): Promise<Seller | null>;
  abstract save(seller: Seller): Promise<void>;
}
