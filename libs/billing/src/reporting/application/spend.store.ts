import type { Batches, Day, Id, Month } from '@adtill/kernel';
import type { SpendFigures } from '../domain/performance';
import type { SpendQuestion } from '../domain/spend-question';

/** Has only the groups that were asked for. Names are the present ones. */
export interface SpendLine {
  readonly day?: Day;
  readonly month?: Month;
  readonly advertiserId?: Id;
  readonly advertiserName?: string;
  readonly campaignId?: Id;
  readonly campaignName?: string;
  /** Null for the events that named none. */
  readonly item?: string | null;
  readonly placement?: string | null;
  readonly currency: string;
  readonly figures: SpendFigures;
}

export abstract class SpendStore {
  /** `onlyAdvertiserId` leaves every other advertiser out. */
  abstract lines(question: SpendQuestion, onlyAdvertiserId: Id | null): Batches<SpendLine>;
}
