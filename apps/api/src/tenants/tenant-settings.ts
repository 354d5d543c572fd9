import type { MailSettings } from '@adtill/activity';
import { InvalidError, parseField } from '@adtill/kernel';
import type { StripeSettings } from '@adtill/payments';
import { readMailSettings } from '../mail-settings';
import { parseAdminKey, parsePublicUrl } from '../site-settings';
import { readStripeSettings } from '../stripe-settings';

/** Of PostgreSQL's default 100, which leaves some for commands, migrations and people. */
const CONNECTIONS_FOR_ALL = 80;
/** Without an underscore, so that no two tenants can arrive at one schema's name. */
const NAME = /^[a-z][a-z0-9]{0,29}$/;
const HOST_NAME = /^[\w-]+(\.[\w-]+)*$/;
const KEY_PREFIX = 'ADTILL_ADMIN_KEY_';

/** What would be one for all tenants, and so let them cross. */
const NOT_WITH_TENANTS: Readonly<Record<string, string>> = {
  ADTILL_ADMIN_KEY: `it would open them all. Set ${KEY_PREFIX}<TENANT> for each`,
  ADTILL_PUBLIC_URL: 'each has its own. Write it there, as in acme=https://ads.acme.example',
  SMTP_URL: 'each has its own. Set SMTP_URL_<TENANT> for each',
  ADTILL_MAIL_FROM: 'each has its own. Set ADTILL_MAIL_FROM_<TENANT> for each',
  ADTILL_CONTEXTS: 'calls between services name no tenant, so a process runs every context',
  ADTILL_PEER_KEY: 'it would open them all',
  STRIPE_SECRET_KEY: 'each has its own. Set STRIPE_SECRET_KEY_<TENANT> for each',
  STRIPE_WEBHOOK_SECRET: 'each has its own. Set STRIPE_WEBHOOK_SECRET_<TENANT> for each',
};

export interface Tenant {
  readonly name: string;
  /** The name in the `Host` header, in lower case and without a port. */
  readonly host: string;
  readonly publicUrl: string;
  readonly adminKey: string | null;
  readonly stripe: StripeSettings | null;
  readonly mail: MailSettings | null;
}

export function readTenants(env: NodeJS.ProcessEnv): Tenant[] {
  if (!env.ADTILL_TENANTS) return [];
  const sites = parseField('ADTILL_TENANTS', env.ADTILL_TENANTS, parseSites);
  for (const [setting, reason] of Object.entries(NOT_WITH_TENANTS)) {
    if (env[setting]) throw InvalidError.field(setting, `must not be set with tenants: ${reason}`);
  }
  const keys = new Set<string>();
  return sites.map((site) => {
    const setting = KEY_PREFIX + site.name.toUpperCase();
    const stripe = readStripeSettings(env, `_${site.name.toUpperCase()}`);
    const mail = readMailSettings(env, `_${site.name.toUpperCase()}`);
    if (!env[setting]) return { ...site, adminKey: null, mail, stripe };
    const adminKey = parseField(setting, env[setting], parseAdminKey);
    if (keys.has(adminKey)) throw InvalidError.field(setting, 'must differ from other tenants’');
    keys.add(adminKey);
    return { ...site, adminKey, mail, stripe };
  });
}

/** For each tenant. */
export function defaultPoolSize({ length }: readonly Tenant[]): number {
  return Math.max(3, Math.min(10, Math.floor(CONNECTIONS_FOR_ALL / length)));
}

/** Browsers send one host's cookies to all its ports, so a port cannot tell tenants apart. */
export function hostNameOf(host: string): string {
  return host.toLowerCase().replace(/\.?(:\d*)?$/, '');
}

type Site = Pick<Tenant, 'name' | 'host' | 'publicUrl'>;

function parseSites(text: string): Site[] {
  const entries = text.split(/[,\n]/).filter((entry) => entry.trim() !== '');
  if (entries.length === 0)
    throw new InvalidError('must name a tenant, as in acme=ads.acme.example');
  const sites = entries.map((entry, index) => parseField(`entry ${index + 1}`, entry, parseSite));
  for (const field of ['name', 'host'] as const) {
    const values = sites.map((site) => site[field]);
    const twice = values.find((value, index) => values.indexOf(value) < index);
    if (twice) throw new InvalidError(`must not have the ${field} ${twice} twice`);
  }
  return sites;
}

function parseSite(entry: string): Site {
  const [name = '', address = '', ...rest] = entry.split('=').map((part) => part.trim());
  if (address === '' || rest.length > 0)
    throw new InvalidError('must look like acme=ads.acme.example');
  // PostgreSQL keeps the schemas that start with pg_ for itself.
  if (!NAME.test(name) || name === 'pg') {
    throw new InvalidError(
      'must have a name of up to 30 small letters and digits, a letter first, other than pg',
    );
  }
  const publicUrl = parsePublicUrl(address.includes('://') ? address : `https://${address}`);
  const host = hostNameOf(new URL(publicUrl).host);
  if (!HOST_NAME.test(host)) throw new InvalidError('must have one host name, with no wildcard');
  return { name, host, publicUrl };
}
