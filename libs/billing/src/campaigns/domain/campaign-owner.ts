import { Calendar, type Day, type Id, type Money } from '@adtill/kernel';

/** What a campaign needs to know of its advertiser's account. */
export interface CampaignOwner {
  readonly id: Id;
  readonly currency: string;
  readonly calendar: Calendar;
  readonly suspendedAt: Date | null;
  today(now: Date): Day;
  available(now: Date): Money;
}
