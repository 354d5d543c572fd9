import type { Provider } from '@nestjs/common';
import { CampaignView } from '../application/serving/campaign-view';
import { ChargeLinkHandler } from '../application/serving/charge-link';
import { CheckEligibilityHandler } from '../application/serving/check-eligibility';
import { DrainSpoolHandler } from '../application/serving/drain-spool';
import { ForgetVisitorsHandler } from '../application/serving/forget-visitors';
import { KeyRing } from '../application/serving/key-ring';
import { LinkCharger } from '../application/serving/link-charger';
import { LinkSecretStore } from '../application/serving/link-secret.store';
import { LinkSpool } from '../application/serving/link-spool';
import { ReadLinkHandler } from '../application/serving/read-link';
import { RotateLinkSecretHandler } from '../application/serving/rotate-link-secret';
import { VisitorClickStore } from '../application/serving/visitor-click.store';
import { LinkSecretCli } from '../presentation/serving/link-secret.cli';
import {
  DrainSpoolJob,
  ForgetVisitorsJob,
  KeepKeysAtHandJob,
} from '../presentation/serving/serving.jobs';
import { SpoolInstrumentation } from '../presentation/serving/spool.instrumentation';
import { DiskLinkSpool } from '../store/serving/disk-link-spool';
import { PgLinkSecretStore } from '../store/serving/pg-link-secret.store';
import { PgVisitorClickStore } from '../store/serving/pg-visitor-click.store';

export const servingProviders: Provider[] = [
  { provide: LinkSecretStore, useClass: PgLinkSecretStore },
  { provide: LinkSpool, useClass: DiskLinkSpool },
  { provide: VisitorClickStore, useClass: PgVisitorClickStore },
  CampaignView,
  ChargeLinkHandler,
  CheckEligibilityHandler,
  DrainSpoolHandler,
  ForgetVisitorsHandler,
  KeyRing,
  LinkCharger,
  ReadLinkHandler,
  RotateLinkSecretHandler,
  DrainSpoolJob,
  ForgetVisitorsJob,
  KeepKeysAtHandJob,
  LinkSecretCli,
  SpoolInstrumentation,
];
