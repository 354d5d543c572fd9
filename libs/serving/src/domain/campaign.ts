import type {
  Allowance,
  Calendar,
  Day,
  Id,
  Money,
  PricingModel,
  ScheduleReason,
} from '@adtill/kernel';

/** A campaign as billing described it at the moment `at`. */
export interface Campaign {
  readonly id: Id;
  readonly at: Date;
  readonly advertiserId: Id;
  readonly currency: string;
  readonly calendar: Calendar;
  readonly revision: number;
  readonly pricingModel: PricingModel;
  readonly rate: Money;
  readonly landingUrl: string | null;
  readonly pacing: 'asap' | 'even';
  readonly budgetTotal: Money | null;
  readonly budgetDaily: Money | null;
  readonly startsOn: Day;
  readonly endsOn: Day | null;
  readonly spendTotal: Money;
  readonly spendToday: Money;
  readonly offSchedule: ScheduleReason | null;
  /** What is left of the tighter budget; null if it has none. */
  readonly budget: Allowance | null;
  /** The advertiser's. */
  readonly funds: Money;
  /** The tighter of those two. */
  readonly allowance: Allowance;
}
