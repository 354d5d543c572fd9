import { AdServer, type BookedCampaign } from './ad-server';
import { ADVERTISERS, type AdvertiserPlan } from './advertiser-plans';
import { BackOffice } from './back-office';
import { Bookings, type AdvertiserIds } from './bookings';
import { describeItems } from './catalogue';
import type { DemoClient } from './demo-client';
import type { DemoClock } from './demo-clock';
import { HISTORY_DAYS, RATE_CARD, SELLER } from './marketplace';
import { Shop } from './shop';

interface Marketplace {
  readonly advertisers: AdvertiserIds;
  readonly shop: Shop;
}

/** Lives through the last three months, a day at a time, and leaves the clock at the present. */
export async function playHistory(
  admin: DemoClient,
  origin: string,
  clock: DemoClock,
  signal: AbortSignal,
): Promise<Marketplace> {
  clock.day = -HISTORY_DAYS;
  await admin.send('PUT', 'seller', SELLER);
  for (const [currency, floors] of Object.entries(RATE_CARD)) {
    for (const [model, rate] of Object.entries(floors))
      await admin.send('PUT', `rate-card/${currency}/${model}`, { rate });
  }
  const operations = await admin.as('Ad operations', 'manager');
  const advertisers = await createAdvertisers(operations, origin);
  const bookings = new Bookings(operations, advertisers);
  const backOffice = new BackOffice(await admin.as('Accounting', 'finance'), clock, advertisers);
  const adServer = new AdServer(await admin.as('Ad server', 'ingest'), clock);
  await backOffice.setUpAccounts();

  let running: BookedCampaign[] = [];
  for (let day = -HISTORY_DAYS; day <= 0; day++) {
    signal.throwIfAborted();
    clock.day = day;
    await adServer.reportDay(running);
    await backOffice.work(day);
    await bookings.work(day);
    running = await bookings.running();
  }
  for (const campaign of running) {
    if (campaign.plan.hasRushToday) await adServer.reportRush(campaign);
  }
  return { advertisers, shop: new Shop(await admin.as('Shop', 'ingest')) };
}

async function createAdvertisers(api: DemoClient, origin: string): Promise<AdvertiserIds> {
  const ids = new Map<AdvertiserPlan, string>();
  for (const plan of ADVERTISERS) {
    const { country, currency, timeZone } = plan.place;
    const { id } = await api.post('advertisers', {
      name: plan.name,
      country,
      currency,
      time_zone: timeZone,
    });
    await api.send('PUT', `advertisers/${id}/items`, { items: describeItems(plan, origin) });
    ids.set(plan, id);
  }
  return ids;
}
