import {
  InvalidError,
  optional,
  parseChoice,
  parseFields,
  parseWebAddress,
  parseWholeNumber,
} from '@adtill/kernel';
import { defaultDataDir } from '@adtill/platform';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

export interface Config {
  /** Null means a private PostgreSQL under `dataDir`. */
  readonly databaseUrl: string | null;
  readonly poolSize: number;
  readonly dataDir: string;
  readonly host: string;
  readonly port: number;
  /** The base of tracking links, without a closing slash. Null means `host` and `port`. */
  readonly publicUrl: string | null;
  readonly adminKey: string | null;
  /** Days after a month's end at which the timer closes it. Null turns the timer off. */
  readonly closeAfterDays: number | null;
  readonly webhooksAllowPrivate: boolean;
  /** The servers of one NATS cluster. Without any, the queue is off. */
  readonly natsUrls: readonly string[];
  /** Whether the `OTEL_` variables ask for traces. The SDK reads the rest of them. */
  readonly tracesOn: boolean;
  /** Where Prometheus finds the metrics. Null turns them off. */
  readonly metrics: { readonly host: string; readonly port: number } | null;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** Reads and checks every setting, once. A message names a setting, but never repeats its value. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const setting =
    <T>(name: string, parse: (text: string) => T) =>
    (): T | null =>
      optional(env[name] === '' ? null : env[name], parse);
  const given = parseFields({
    DATABASE_URL: setting('DATABASE_URL', parseDatabaseUrl),
    DATABASE_POOL_SIZE: setting('DATABASE_POOL_SIZE', (text) => parseCount(text, 3, 200)),
    ADTILL_DATA_DIR: setting('ADTILL_DATA_DIR', String),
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
  return {
    databaseUrl: given.DATABASE_URL,
    poolSize: given.DATABASE_POOL_SIZE ?? 10,
    dataDir: given.ADTILL_DATA_DIR ?? defaultDataDir(),
    host: given.HOST ?? '127.0.0.1',
    port: given.PORT ?? 3000,
    publicUrl: given.ADTILL_PUBLIC_URL,
    adminKey: given.ADTILL_ADMIN_KEY,
    closeAfterDays: given.ADTILL_CLOSE_AFTER_DAYS,
    webhooksAllowPrivate: given.ADTILL_WEBHOOKS_ALLOW_PRIVATE === 'true',
    natsUrls: given.NATS_URL ?? [],
    tracesOn: asksForTraces(env),
    metrics: optional(given.ADTILL_METRICS_PORT, (port) => ({
      host: given.ADTILL_METRICS_HOST ?? '127.0.0.1',
      port,
    })),
    logLevel: given.LOG_LEVEL ?? 'info',
  };
}

function parseCount(text: string, min: number, max: number): number {
  return parseWholeNumber(/^\d+$/.test(text) ? Number(text) : null, min, max);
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

function parsePublicUrl(text: string): string {
  const { href, origin, pathname } = new URL(parseWebAddress(text));
  if (href !== origin + pathname) {
    throw new InvalidError('must have no user, query or fragment, as in https://ads.example.com');
  }
  return href.replace(/\/+$/, '');
}

function parseAdminKey(text: string): string {
  if (!/^[\x21-\x7e]{32,}$/.test(text)) {
    throw new InvalidError('must be 32 or more ASCII characters, without spaces');
  }
  return text;
}
