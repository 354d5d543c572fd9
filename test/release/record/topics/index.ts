import type { Topic } from '../topic';
import { archive } from './archive';
import { bank } from './bank';
import { campaigns } from './campaigns';
import { cards } from './cards';
import { corrections } from './corrections';
import { emails } from './emails';
import { events } from './events';
import { funds } from './funds';
import { imports } from './imports';
import { invoices } from './invoices';
import { links } from './links';
import { listings } from './listings';
import { reports } from './reports';
import { reversals } from './reversals';
import { start } from './start';
import { tax } from './tax';
import { users } from './users';
import { waitingDelivery, webhooks } from './webhooks';

export const HISTORIES: Record<'short' | 'full', Topic[]> = {
  short: [start, waitingDelivery],
  /** Each may use what those before it have made. */
  full: [
    start,
    emails,
    campaigns,
    funds,
    events,
    imports,
    archive,
    listings,
    links,
    reversals,
    tax,
    invoices,
    corrections,
    bank,
    cards,
    reports,
    webhooks,
    waitingDelivery,
    users,
  ],
};
