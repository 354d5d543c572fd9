import type { Provider } from '@nestjs/common';
import { CampaignView } from '../application/serving/campaign-view';
import { ChargeLinkHandler } from '../application/serving/charge-link';
import { CheckEligibilityHandler } from '../application/serving/check-eligibility';
import { ForgetVisitorsHandler } from '../application/serving/forget-visitors';
import { KeyRing } from '../application/serving/key-ring';
import { LinkSecretStore } from '../application/serving/link-secret.store';
import { ReadLinkHandler } from '../application/serving/read-link';
import { RotateLinkSecretHandler } from '../application/serving/rotate-link-secret';
import { VisitorClickStore } from '../application/serving/visitor-click.store';
import { LinkSecretCli } from '../presentation/serving/link-secret.cli';
import { ForgetVisitorsJob, KeepKeysAtHandJob } from '../presentation/serving/serving.jobs';
import { PgLinkSecretStore } from '../store/serving/pg-link-secret.store';
import { PgVisitorClickStore } from '../store/serving/pg-visitor-click.store';

export const servingProviders: Provider[] = [
  { provide: LinkSecretStore, useClass: PgLinkSecretStore },
  { provide: VisitorClickStore, useClass: PgVisitorClickStore },
  CampaignView,
  ChargeLinkHandler,
  CheckEligibilityHandler,
  ForgetVisitorsHandler,
  KeyRing,
  ReadLinkHandler,
  RotateLinkSecretHandler,
  ForgetVisitorsJob,
  KeepKeysAtHandJob,
  LinkSecretCli,
];
