import type { IdentityPort } from '@adtill/identity';
import { Clock, InvalidError, type Caller } from '@adtill/kernel';
import {
  EventFeed,
  EventFeeds,
  eventFeedShape,
  Logger,
  remotePort,
  servePort,
  timeSourceShape,
  type Peer,
  type PortShape,
  type TimeSource,
} from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { LRUCache } from 'lru-cache';
import type { Config } from './config';
import { IDENTITY, PORTS, PUBLISHERS } from './ports';

/** With identity's own cache, a revoked key is still refused everywhere within five seconds. */
const KEY_CACHE_MS = 1_000;

/**
 * Whom each context calls while it serves. Every route is guarded through identity. Serving also
 * reads bids from catalog, but needs them only for auctions, and so starts without its address.
 */
const CALLS = {
  identity: ['catalog'],
  catalog: ['identity', 'billing'],
  billing: ['identity'],
  serving: ['identity', 'billing'],
  payments: ['identity', 'billing'],
  activity: ['identity', 'catalog', 'billing', 'serving'],
} as const;

/** Billing judges events by the times that others give, so its time is everyone's. */
const TIME = timeSourceShape('billing');

/** Stands in for a context that runs elsewhere, and exports the same port. */
@Module({})
export class RemoteContextModule {
  static register(config: Config, shape: PortShape): DynamicModule {
    const port = shape === IDENTITY ? reachIdentity(config) : reach(config, shape);
    return {
      module: RemoteContextModule,
      providers: [{ provide: shape.token, useValue: port }],
      exports: [shape.token],
    };
  }
}

export function remoteFeeds(config: Config): [string, EventFeed][] {
  return PUBLISHERS.filter(
    (context) => !runsHere(config, context) && !isLeftOut(config, context),
  ).map((context) => [context, reach(config, eventFeedShape(context))]);
}

export function timeLeaderOf(config: Config): TimeSource | undefined {
  const isReachable = config.peerUrls[TIME.context] && config.peerKey;
  return isReachable && !runsHere(config, TIME.context) ? reach(config, TIME) : undefined;
}

export function runsHere({ contexts }: Config, context: string): boolean {
  return contexts.some((each) => each === context);
}

/** Nobody needs payments, so it is left out unless it runs here or has an address. */
export function isLeftOut(config: Config, context: string): boolean {
  return context === 'payments' && !runsHere(config, context) && !config.peerUrls.payments;
}

/** For a server, which should not find out at its first request. */
export function assertPeersAreSet(config: Config): void {
  for (const context of config.contexts.flatMap((each) => CALLS[each]))
    if (!runsHere(config, context)) peerOf(config, context);
}

function reach<Port extends object>(config: Config, shape: PortShape<Port>): Port {
  return remotePort(shape, () => peerOf(config, shape.context));
}

/** Events arrive by key, so a key that was good a moment ago is not asked about again. */
function reachIdentity(config: Config): IdentityPort {
  const identity = reach(config, IDENTITY);
  const ask = identity.authenticate.bind(identity);
  const callers = new LRUCache<string, Caller>({
    max: 10_000,
    ttl: KEY_CACHE_MS,
    ignoreFetchAbort: true,
    fetchMethod: async (secret) => (await ask(secret)) ?? undefined,
  });
  identity.authenticate = async (secret) => (await callers.fetch(secret)) ?? null;
  return identity;
}

/** Without a peer key there are no such routes. */
export function servePorts(app: NestFastifyApplication, config: Config): void {
  if (config.peerKey === null) return;
  const server = app.getHttpAdapter().getInstance();
  const options = { key: config.peerKey, logger: app.get(Logger) };
  for (const shape of PORTS.filter(({ context }) => runsHere(config, context)))
    servePort(server, shape, app.get(shape.token), options);
  for (const feed of app.get(EventFeeds).local)
    servePort(server, eventFeedShape(feed.context), feed, options);
  const clock = app.get(Clock);
  const time: TimeSource = { readTime: () => Promise.resolve(clock.now().getTime()) };
  if (runsHere(config, TIME.context)) servePort(server, TIME, time, options);
}

function peerOf({ peerUrls, peerKey: key }: Config, context: string): Peer {
  const url = peerUrls[context];
  if (url && key) return { url, key };
  const missing = url ? 'ADTILL_PEER_KEY' : `ADTILL_${context.toUpperCase()}_URL`;
  throw new InvalidError(`${missing} must be set, because ${context} runs elsewhere`);
}
