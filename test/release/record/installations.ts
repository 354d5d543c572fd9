import type { Settings } from '../build';
import { MAIL_SERVER, STRIPE_API } from '../releases';
import type { Surroundings } from '../surroundings';
import { Business } from './business';

export interface Installation {
  name: string;
  settings: Settings;
  sites: Business[];
}

export function installationsIn({ smtp, stripe }: Surroundings): Installation[] {
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = stripe.settings;
  const settingsOf = (site: Business) =>
    Object.entries({
      ADTILL_ADMIN_KEY: site.adminKey,
      ...(site.history === 'full' && {
        ...smtp.settings,
        SMTP_URL: MAIL_SERVER,
        STRIPE_SECRET_KEY,
        STRIPE_WEBHOOK_SECRET,
      }),
    }).map(([name, value]) => [site.isTenant ? `${name}_${site.name.toUpperCase()}` : name, value]);
  const installation = (name: string, sites: Business[], settings: Settings) => ({
    name,
    sites,
    settings: {
      ...settings,
      STRIPE_API_URL: STRIPE_API,
      ...Object.fromEntries(sites.flatMap(settingsOf)),
    },
  });

  const single = new Business('single', false, 'full');
  const tenants = [new Business('acme', true, 'full'), new Business('globex', true, 'short')];
  return [
    installation('without tenants', [single], { ADTILL_PUBLIC_URL: `https://${single.host}` }),
    installation('with tenants', tenants, {
      ADTILL_TENANTS: tenants.map(({ name, host }) => `${name}=${host}`).join(','),
    }),
  ];
}
