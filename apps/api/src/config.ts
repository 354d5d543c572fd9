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

export const CONTEXTS = ['identity', 'catalog', 'billing'] as const;
export type ContextName = (typeof CONTEXTS)[number];

export interface Config {
  /** The contexts that this process runs; all of them by default. */
  readonly contexts: readonly ContextName[];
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
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** Reads and checks every setting, once. A message names a setting, but never repeats its value. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const setting =
    <T>(name: string, parse: (text: string) => T) =>
    (): T | null =>
      optional(env[name] === '' ? null : env[name], parse);
  const given = parseFields({
    ADTILL_CONTEXTS: setting('ADTILL_CONTEXTS', parseContexts),
    DATABASE_URL: setting('DATABASE_URL', parseDatabaseUrl),
    DATABASE_POOL_SIZE: setting('DATABASE_POOL_SIZE', (text) => parseCount(text, 3, 200)),
    ADTILL_DATA_DIR: setting('ADTILL_DATA_DIR', String),
    HOST: setting('HOST', String),
    PORT: setting('PORT', (text) => parseCount(text, 0, 65_535)),
    ADTILL_PUBLIC_URL: setting('ADTILL_PUBLIC_URL', parsePublicUrl),
    ADTILL_ADMIN_KEY: setting('ADTILL_ADMIN_KEY', parseAdminKey),
    ADTILL_CLOSE_AFTER_DAYS: setting('ADTILL_CLOSE_AFTER_DAYS', (text) => parseCount(text, 0, 90)),
    LOG_LEVEL: setting('LOG_LEVEL', (text) => parseChoice(text, LOG_LEVELS)),
  });
  return {
    contexts: given.ADTILL_CONTEXTS ?? CONTEXTS,
    databaseUrl: given.DATABASE_URL,
    poolSize: given.DATABASE_POOL_SIZE ?? 10,
    dataDir: given.ADTILL_DATA_DIR ?? defaultDataDir(),
    host: given.HOST ?? '127.0.0.1',
    port: given.PORT ?? 3000,
    publicUrl: given.ADTILL_PUBLIC_URL,
    adminKey: given.ADTILL_ADMIN_KEY,
    closeAfterDays: given.ADTILL_CLOSE_AFTER_DAYS,
    logLevel: given.LOG_LEVEL ?? 'info',
  };
}

function parseCount(text: string, min: number, max: number): number {
  return parseWholeNumber(/^\d+$/.test(text) ? Number(text) : null, min, max);
}

function parseContexts(text: string): ContextName[] {
  const named = text.split(',').map((name) => parseChoice(name.trim(), CONTEXTS));
  return CONTEXTS.filter((name) => named.includes(name));
}

function parseDatabaseUrl(text: string): string {
  if (!/^postgres(ql)?:\/\//.test(text)) {
    throw new InvalidError('must look like postgres://user:password@host:5432/database');
  }
  return text;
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
