import type { Provider } from '@nestjs/common';
import { ListReversalsHandler } from '../application/reversals/list-reversals';
import { Restitution } from '../application/reversals/restitution';
import { ReversalStore } from '../application/reversals/reversal.store';
import { ReverseEventsHandler } from '../application/reversals/reverse-events';
import { PgReversalStore } from '../store/reversals/pg-reversal.store';

export const reversalsProviders: Provider[] = [
  { provide: ReversalStore, useClass: PgReversalStore },
  ListReversalsHandler,
  Restitution,
  ReverseEventsHandler,
];
