import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './build';
import type { Callers, Exchange } from './exchange';
import type { StripeRecords } from './saved-stripe';

/** One business: an installation without tenants, or one tenant. */
export interface Site {
  name: string;
  isTenant: boolean;
  callers: Callers;
  webhookSecret: string;
  /** What was waiting to be sent to its webhook. */
  messages: { id: string; body: any }[];
  /** Where in the release's folder its archived events are, if it has any. */
  archive?: string;
}

/** The content of `release.json`. */
export interface Release {
  version: string;
  /** The time at which every answer was given. */
  now: string;
  /** They share the one database, in which their schemas differ. */
  installations: { name: string; settings: Settings; sites: Site[] }[];
  /** What Stripe held, unless the release took no cards. */
  stripe?: StripeRecords;
}

/** Stands in the files for the webhook receiver, whose port differs from run to run. */
export const RECEIVER = 'http://receiver.invalid';
/** The same for the stand-ins that settings name. */
export const MAIL_SERVER = 'smtp://mail.invalid';
export const STRIPE_API = 'http://stripe.invalid';

export const CHECKOUT = join(__dirname, '../..');

/** Every release that has a folder here. */
export const RELEASES = readdirSync(__dirname)
  .filter((name) => /^format-\d+$/.test(name))
  .map((folder) => {
    const read = (file: string, receiver = RECEIVER) =>
      readFileSync(join(__dirname, folder, file), 'utf8').replaceAll(RECEIVER, receiver);
    return {
      folder,
      ...(JSON.parse(read('release.json')) as Release),
      openapi: () => JSON.parse(read('openapi.json')),
      dump: (receiver: string) => read('database.sql', receiver),
      exchanges: (site: Site, receiver: string): Exchange[] =>
        read(`answers-${site.name}.jsonl`, receiver)
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
    };
  });
