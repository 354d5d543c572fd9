import { InvalidError, optional, parseField } from '@adtill/kernel';
import type { StripeSettings } from '@adtill/payments';
import { parsePublicUrl } from './site-settings';

/** Null if cards are off. `suffix` ends the names of a tenant's secrets, as in `_ACME`. */
export function readStripeSettings(env: NodeJS.ProcessEnv, suffix = ''): StripeSettings | null {
  const [keyName, secretName] = [`STRIPE_SECRET_KEY${suffix}`, `STRIPE_WEBHOOK_SECRET${suffix}`];
  const [key, secret] = [env[keyName]?.trim(), env[secretName]?.trim()];
  if (!key && !secret) return null;
  if (!key) throw InvalidError.field(keyName, `must be set together with ${secretName}`);
  if (!secret) throw InvalidError.field(secretName, `must be set together with ${keyName}`);
  if (!/^[sr]k_(live|test)_[\x21-\x7e]+$/.test(key)) {
    throw InvalidError.field(
      keyName,
      'must be a secret or restricted key, which starts like sk_live_, sk_test_ or rk_live_',
    );
  }
  if (!/^whsec_\S+$/.test(secret))
    throw InvalidError.field(
      secretName,
      'must be the endpoint’s signing secret, which starts with whsec_',
    );
  const apiUrl = optional(env.STRIPE_API_URL === '' ? null : env.STRIPE_API_URL, (url) =>
    parseField('STRIPE_API_URL', url, parseOrigin),
  );
  return { secretKey: key, webhookSecret: secret, apiUrl };
}

function parseOrigin(text: string): string {
  const url = parsePublicUrl(text);
  if (url !== new URL(url).origin)
    throw new InvalidError('must have no path, as in http://127.0.0.1:12111');
  return url;
}
