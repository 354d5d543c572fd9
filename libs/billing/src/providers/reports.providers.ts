import type { Provider } from '@nestjs/common';
import { EventLogStore } from '../application/reports/event-log.store';
import { ExportEventsHandler } from '../application/reports/export-events';
import { ListEventsHandler } from '../application/reports/list-events';
import { ReportSpendHandler } from '../application/reports/report-spend';
import { SpendStore } from '../application/reports/spend.store';
import { ReportCli } from '../presentation/reports/report.cli';
import { PgEventLogStore } from '../store/reports/pg-event-log.store';
import { PgSpendStore } from '../store/reports/pg-spend.store';

export const reportsProviders: Provider[] = [
  { provide: SpendStore, useClass: PgSpendStore },
  { provide: EventLogStore, useClass: PgEventLogStore },
  ExportEventsHandler,
  ListEventsHandler,
  ReportSpendHandler,
  ReportCli,
];
