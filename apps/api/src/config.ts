import type { MailSettings } from '@adtill/activity';
import { InvalidError, optional, parseChoice, parseFields, parseWholeNumber } from '@adtill/kernel';
import type { StripeSettings } from '@adtill/payments';
import { POOL_MODES, type PoolMode } from '@adtill/platform';
import { defaultDataDir } from './default-data-dir';
import { readMailSettings } from './mail-settings';
import { parseAdminKey, parsePublicUrl } from './site-settings';
import { readStripeSettings } from './stripe-settings';
import { defaultPoolSize, readTenants, type Tenant } from './tenants/tenant-settings';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

const CONTEXTS = ['identity', 'catalog', 'billing', 'serving', 'payments', 'activity'] as const;
type ContextName = (typeof CONTEXTS)[number];

export interface Config {
  /** The contexts that this process runs; all of them by default. */
  readonly contexts: readonly ContextName[];
  /** Where the other contexts are, by name. */
  readonly peerUrls: Readonly<Record<string, string | null>>;
  /** The secret that services share. Null means that no port is served. */
  readonly peerKey: string | null;
  /** Null means a private PostgreSQL under `dataDir`. */
  readonly databaseUrl: string | null;
  readonly poolSize: number;
  readonly poolMode: PoolMode | null;
  readonly replicaUrl: string | null;
  /** Otherwise the clock follows the database's. */
  readonly usesMachineClock: boolean;
  readonly dataDir: string;
  /** The most that the link events which wait to be charged may take on disk. */
  readonly spoolMib: number;
  /** For how many days after a click a purchase is credited to it. */
  readonly attributionDays: number;
  readonly host: string;
  readonly port: number;
  /** The base of tracking links, without a closing slash. Null means `host` and `port`. */
  readonly publicUrl: string | null;
  readonly adminKey: string | null;
  /** Null turns cards off. */
  readonly stripe: StripeSettings | null;
  /** Days after a month's end at which the timer closes it. Null turns the timer off. */
  readonly closeAfterDays: number | null;
  readonly webhooksAllowPrivate: boolean;
  /** Null turns email off. */
  readonly mail: MailSettings | null;
  /** The servers of one NATS cluster. Without any, the queue is off. */
  readonly natsUrls: readonly string[];
  /** Whether the `OTEL_` variables ask for traces. The SDK reads the rest of them. */
  readonly tracesOn: boolean;
  /** Where Prometheus finds the metrics. Null turns them off. */
  readonly metrics: { readonly host: string; readonly port: number } | null;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Those that this process works on. Empty means one business, in schemas without a prefix. */
  readonly tenants: readonly Tenant[];
  /** The one whose application this is; see `configFor`. */
  readonly tenant: string | null;
}

/** Reads and checks every setting, once. A message names a setting, but never repeats its value. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const setting =
    <T>(name: string, parse: (text: string) => T) =>
    (): T | null =>
      optional(env[name] === '' ? null : env[name], parse);
  const given = parseFields({
    ADTILL_CONTEXTS: setting('ADTILL_CONTEXTS', parseContexts),
    ADTILL_IDENTITY_URL: setting('ADTILL_IDENTITY_URL', parsePublicUrl),
    ADTILL_CATALOG_URL: setting('ADTILL_CATALOG_URL', parsePublicUrl),
    ADTILL_BILLING_URL: setting('ADTILL_BILLING_URL', parsePublicUrl),
    ADTILL_SERVING_URL: setting('ADTILL_SERVING_URL', parsePublicUrl),
    ADTILL_PAYMENTS_URL: setting('ADTILL_PAYMENTS_URL', parsePublicUrl),
    ADTILL_PEER_KEY: setting('ADTILL_PEER_KEY', parseAdminKey),
    DATABASE_URL: setting('DATABASE_URL', parseDatabaseUrl),
    DATABASE_POOL_SIZE: setting('DATABASE_POOL_SIZE', (text) => parseCount(text, 3, 200)),
    DATABASE_POOL_MODE: setting('DATABASE_POOL_MODE', (text) => parseChoice(text, POOL_MODES)),
    DATABASE_REPLICA_URL: setting('DATABASE_REPLICA_URL', parseDatabaseUrl),
    ADTILL_CLOCK: setting('ADTILL_CLOCK', (text) => parseChoice(text, ['database', 'machine'])),
    ADTILL_DATA_DIR: setting('ADTILL_DATA_DIR', String),
    ADTILL_SPOOL_MIB: setting('ADTILL_SPOOL_MIB', (text) => parseCount(text, 1, 16_384)),
    ADTILL_ATTRIBUTION_DAYS: setting('ADTILL_ATTRIBUTION_DAYS', (text) => parseCount(text, 1, 90)),
    HOST: setting('HOST', String),
    PORT: setting('PORT', (text) => parseCount(text, 0, 65_535)),
    ADTILL_PUBLIC_URL: setting('ADTILL_PUBLIC_URL', parsePublicUrl),
    ADTILL_ADMIN_KEY: setting('ADTILL_ADMIN_KEY', parseAdminKey),
    ADTILL_CLOSE_AFTER_DAYS: setting('ADTILL_CLOSE_AFTER_DAYS', (text) => parseCount(text, 0, 90)),
    ADTILL_WEBHOOKS_ALLOW_PRIVATE: setting('ADTILL_WEBHOOKS_ALLOW_PRIVATE', (text) =>
      parseChoice(text, ['true', 'false']),
    ),
    NATS_URL: setting('NATS_URL', (text) => text.split(',').map(parseNatsUrl)),
    ADTILL_METRICS_HOST: setting('ADTILL_METRICS_HOST', String),
    ADTILL_METRICS_PORT: setting('ADTILL_METRICS_PORT', (text) => parseCount(text, 0, 65_535)),
    LOG_LEVEL: setting('LOG_LEVEL', (text) => parseChoice(text, LOG_LEVELS)),
  });
  const tenants = readTenants(env);
  const named: readonly ContextName[] = given.ADTILL_CONTEXTS ?? CONTEXTS;
  // Serving runs wherever billing does, unless it has an address of its own.
  const implied = named.includes('billing') && given.ADTILL_SERVING_URL === null ? 'serving' : null;
  return {
    contexts: CONTEXTS.filter((name) => named.includes(name) || name === implied),
    peerUrls: {
      identity: given.ADTILL_IDENTITY_URL,
      catalog: given.ADTILL_CATALOG_URL,
      billing: given.ADTILL_BILLING_URL,
      serving: given.ADTILL_SERVING_URL ?? given.ADTILL_BILLING_URL,
      payments: given.ADTILL_PAYMENTS_URL,
    },
    peerKey: given.ADTILL_PEER_KEY,
    databaseUrl: given.DATABASE_URL,
    poolSize: given.DATABASE_POOL_SIZE ?? defaultPoolSize(tenants),
    poolMode: given.DATABASE_POOL_MODE,
    replicaUrl: given.DATABASE_REPLICA_URL,
    usesMachineClock: given.ADTILL_CLOCK === 'machine',
    dataDir: given.ADTILL_DATA_DIR ?? defaultDataDir(),
    spoolMib: given.ADTILL_SPOOL_MIB ?? 1_024,
    attributionDays: given.ADTILL_ATTRIBUTION_DAYS ?? 7,
    host: given.HOST ?? '127.0.0.1',
    port: given.PORT ?? 3000,
    publicUrl: given.ADTILL_PUBLIC_URL,
    adminKey: given.ADTILL_ADMIN_KEY,
    stripe: readStripeSettings(env),
    closeAfterDays: given.ADTILL_CLOSE_AFTER_DAYS,
    webhooksAllowPrivate: given.ADTILL_WEBHOOKS_ALLOW_PRIVATE === 'true',
    mail: readMailSettings(env),
    natsUrls: given.NATS_URL ?? [],
    tracesOn: asksForTraces(env),
    metrics: optional(given.ADTILL_METRICS_PORT, (port) => ({
      host: given.ADTILL_METRICS_HOST ?? '127.0.0.1',
      port,
    })),
    logLevel: given.LOG_LEVEL ?? 'info',
    tenants,
    tenant: null,
  };
}

/** The settings of one tenant's application. */
export function configFor(config: Config, name: string): Config {
  const tenant = config.tenants.find((candidate) => candidate.name === name);
  if (!tenant) throw InvalidError.field('--tenant', 'must be a name in ADTILL_TENANTS');
  const { publicUrl, adminKey, mail, stripe } = tenant;
  return { ...config, tenants: [tenant], tenant: name, publicUrl, adminKey, mail, stripe };
}

function parseCount(text: string, min: number, max: number): number {
  return parseWholeNumber(/^\d+$/.test(text) ? Number(text) : null, min, max);
}

function parseContexts(text: string): ContextName[] {
  return text.split(',').map((name) => parseChoice(name.trim(), CONTEXTS));
}

function parseDatabaseUrl(text: string): string {
  if (!/^postgres(ql)?:\/\//.test(text)) {
    throw new InvalidError('must look like postgres://user:password@host:5432/database');
  }
  return text;
}

function parseNatsUrl(text: string): string {
  const url = text.trim();
  if (!/^(nats|tls):\/\/[^/?#]+\/?$/.test(url) || !URL.canParse(url)) {
    throw new InvalidError('must look like nats://user:password@host:4222, or start with tls://');
  }
  return url;
}

/** Left to itself, the SDK would export to localhost even if nothing were set. */
function asksForTraces(env: NodeJS.ProcessEnv): boolean {
  if (env.OTEL_SDK_DISABLED?.toLowerCase() === 'true' || env.OTEL_TRACES_EXPORTER === 'none')
    return false;
  return [
    env.OTEL_TRACES_EXPORTER,
    env.OTEL_EXPORTER_OTLP_ENDPOINT,
    env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT,
  ].some(Boolean);
}
