import type { BidPage } from '../../catalog.port';

export abstract class BidFeed {
  abstract read(cursor: string | null): Promise<Omit<BidPage, 'floors'>>;
}
