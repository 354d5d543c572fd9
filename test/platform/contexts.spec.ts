import { randomUUID } from 'node:crypto';
import { ActivityModule } from '@adtill/activity';
import { BillingModule, BillingPort } from '@adtill/billing';
import { CatalogModule, CatalogPort } from '@adtill/catalog';
import { IdentityModule, IdentityPort } from '@adtill/identity';
import type { Id } from '@adtill/kernel';
import { EventsModule, Jobs, sql } from '@adtill/platform';
import type { ModuleMetadata } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { startModules } from '@test/modules';
import { createDatabase } from '@test/postgres';
import { termsFor } from '@test/terms';
import { until } from '@test/waiting';
import { ListActivity } from '../../libs/activity/src/application/trail/list-activity';
import { CreateAdvertiser } from '../../libs/catalog/src/application/advertisers/create-advertiser';
import { CreateApiKey } from '../../libs/identity/src/application/api-keys/create-api-key';

const id = randomUUID() as Id;
const acme = { name: 'Acme', country: 'DE', currency: 'EUR', timeZone: 'UTC' };
let stop: () => Promise<void>;
afterEach(() => stop());

/** A module that exports a made-up port in place of another context. */
const standIn = (port: any, useValue: object) => ({
  module: class StandIn {},
  providers: [{ provide: port, useValue }],
  exports: [port],
});

async function bootAlone(own: string, modules: ModuleMetadata) {
  const { url, drop } = await createDatabase();
  const context = await startModules(url, modules);
  stop = () => context.stop().then(drop);
  const schemas = await context.database.query(
    sql`SELECT DISTINCT schemaname FROM pg_stat_user_tables ORDER BY 1`,
  );
  expect(schemas.map(({ schemaname }) => schemaname).join(' ')).toBe(own);
  return context.nest;
}

it('identity issues and knows a key on its own', async () => {
  const catalog = { findAdvertisers: async () => [{ id, name: 'Acme' }] };
  const nest = await bootAlone('identity', {
    imports: [
      IdentityModule.register(
        { catalog: standIn(CatalogPort, catalog) },
        { adminKey: null, publicUrl: null, host: '127.0.0.1', port: 3000 },
      ),
    ],
  });
  const draft = { name: 'Portal', role: 'viewer', advertiserId: id } as const;
  const { secret } = await nest.get(CommandBus).execute(new CreateApiKey(draft));
  expect(await nest.get(IdentityPort).authenticate(secret)).toMatchObject({ advertiserId: id });
});

it('catalog creates an advertiser on its own', async () => {
  const billing = { putAdvertisers: jest.fn().mockResolvedValue([]) };
  const nest = await bootAlone('catalog', {
    imports: [CatalogModule.register({ billing: standIn(BillingPort, billing) })],
  });
  const { id } = await nest
    .get(CommandBus)
    .execute(new CreateAdvertiser({ ...acme, externalId: null }));
  expect(await nest.get(CatalogPort).findAdvertisers([id])).toEqual([{ id, name: 'Acme' }]);
  expect(billing.putAdvertisers).toHaveBeenCalledWith([{ id, ...acme, suspension: null }], {});
});

it('billing takes and judges a campaign’s terms on its own', async () => {
  const billing = (
    await bootAlone('billing', {
      imports: [BillingModule.register({ closeAfterDays: null })],
    })
  ).get(BillingPort);
  await billing.putAdvertisers([{ id, ...acme, suspension: null }]);
  const standings = await billing.putTerms([termsFor(id)]);
  expect(standings).toMatchObject([{ revision: 1, stoppedBy: 'out_of_funds' }]);
  expect(await billing.verify()).toEqual([]);
});

it('activity fills its trail on its own, from one context while another hangs', async () => {
  const entry = {
    id,
    source: 'catalog',
    action: 'campaign.paused',
    subjectId: id,
    subjectName: null,
    advertiserId: null,
    before: null,
    after: { status: 'paused' },
    actor: 'cli',
    actorName: null,
    occurredAt: '2026-01-01T00:00:00.000Z',
  };
  let wake: (none: []) => void = () => {};
  const subscribe = async () => {};
  const asleep = new Promise((resolve) => (wake = resolve));
  const hanging = { subscribe, readEvents: () => asleep };
  // It never forgets the entry, as if every acknowledgement were lost.
  const catalog = { subscribe, readEvents: async () => [entry], acknowledgeEvents: jest.fn() };
  const billing = { subscribe, readEvents: async () => [] };
  const nest = await bootAlone('activity activity_queue', {
    imports: [
      ActivityModule.register(
        { billing: standIn(BillingPort, {}), identity: standIn(IdentityPort, {}) },
        { webhooksAllowPrivate: false, mail: null, publicUrl: null },
      ),
      EventsModule.register(Object.entries<any>({ identity: hanging, catalog, billing })),
    ],
  });
  nest.get(Jobs).start();
  await until(() => catalog.acknowledgeEvents.mock.calls.length > 1);
  wake([]);
  await nest.get(Jobs).stop();
  const filter = {
    advertiserId: null,
    subjectType: null,
    subjectId: null,
    action: null,
    actor: null,
    since: null,
    before: null,
  };
  const page = { limit: 10, after: null, order: 'asc' } as const;
  const { items } = await nest
    .get(QueryBus)
    .execute(new ListActivity({ role: 'admin', filter, page }));
  expect(items).toEqual([{ ...entry, names: {}, currency: null }]);
});
