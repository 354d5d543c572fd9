import type { Provider } from '@nestjs/common';
import { Bookkeeper } from '../application/funds/bookkeeper';
import { ChargeFeeHandler } from '../application/funds/charge-fee';
import { ExpirePromoCreditsHandler } from '../application/funds/expire-promo-credits';
import { GrantPromoCreditHandler } from '../application/funds/grant-promo-credit';
import { ListMovementsHandler } from '../application/funds/list-movements';
import { MovementStore } from '../application/funds/movement.store';
import { RecordPaymentHandler } from '../application/funds/record-payment';
import { RecordRefundHandler } from '../application/funds/record-refund';
import { VoidPaymentHandler } from '../application/funds/void-payment';
import { ExpirePromoCreditsJob } from '../presentation/funds/expire-promo-credits.job';
import { PgMovementStore } from '../store/funds/pg-movement.store';

export const fundsProviders: Provider[] = [
  { provide: MovementStore, useClass: PgMovementStore },
  Bookkeeper,
  ChargeFeeHandler,
  ExpirePromoCreditsHandler,
  GrantPromoCreditHandler,
  ListMovementsHandler,
  RecordPaymentHandler,
  RecordRefundHandler,
  VoidPaymentHandler,
  ExpirePromoCreditsJob,
];
