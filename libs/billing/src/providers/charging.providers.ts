import type { Provider } from '@nestjs/common';
import { ChargeBatch } from '../application/charging/charge-batch';
import { ChargeEventsHandler } from '../application/charging/charge-events';
import { ChargeQueue } from '../application/charging/charge-queue';
import { ChargeStore } from '../application/charging/charge.store';
import { EventSorter } from '../application/charging/event-sorter';
import { GetChargeHandler } from '../application/charging/get-charge';
import { RehearseChargesHandler } from '../application/charging/rehearse-charges';
import { Tills } from '../application/charging/tills';
import { ChargingInstrumentation } from '../presentation/charging/charging.instrumentation';
import { EventsConsumer } from '../presentation/charging/events.consumer';
import { ImportEventsCli } from '../presentation/import/import-events.cli';
import { PgChargeStore } from '../store/charging/pg-charge.store';

export const chargingProviders: Provider[] = [
  { provide: ChargeStore, useClass: PgChargeStore },
  ChargeBatch,
  ChargeEventsHandler,
  ChargeQueue,
  EventSorter,
  GetChargeHandler,
  RehearseChargesHandler,
  Tills,
  ChargingInstrumentation,
  EventsConsumer,
  ImportEventsCli,
];
