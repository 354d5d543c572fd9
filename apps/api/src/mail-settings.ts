import type { MailSettings } from '@adtill/activity';
import { InvalidError, parseEmail, parseField } from '@adtill/kernel';
import addressparser from 'nodemailer/lib/addressparser';

const TLS_PORT = 465;
const SUBMISSION_PORT = 587;
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const WITHOUT_TLS = '?ignoreTLS=true';

/** Null if email is off. A tenant's settings end in a `suffix`, such as `_ACME`. */
export function readMailSettings(env: NodeJS.ProcessEnv, suffix = ''): MailSettings | null {
  const [urlName, fromName] = [`SMTP_URL${suffix}`, `ADTILL_MAIL_FROM${suffix}`];
  const [url, from] = [env[urlName], env[fromName]];
  if (!url && !from) return null;
  if (!url) throw InvalidError.field(urlName, `must be set together with ${fromName}`);
  if (!from) throw InvalidError.field(fromName, `must be set together with ${urlName}`);
  return {
    smtp: parseField(urlName, url, parseSmtpUrl),
    from: parseField(fromName, from, parseSender),
  };
}

/** Nodemailer could read the URL, but would also let it turn on a log that prints one-time links. */
function parseSmtpUrl(text: string): MailSettings['smtp'] {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (
    !url ||
    !/^smtps?:$/.test(url.protocol) ||
    !url.hostname ||
    url.pathname.length > 1 ||
    url.hash
  )
    throw new InvalidError(
      'must look like smtp://user:password@host:587 or start with smtps://, with / ? and # in the password percent-encoded',
    );
  if (!['', WITHOUT_TLS].includes(url.search))
    throw new InvalidError(`must have no option but ${WITHOUT_TLS}`);
  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const secure = url.protocol === 'smtps:' || Number(url.port) === TLS_PORT;
  const ignoreTLS = url.search === WITHOUT_TLS;
  // Nothing leaves the machine, and a local mail server rarely has a certificate for this name.
  const isLocal = LOOPBACK.test(host);
  const auth = url.username
    ? { user: decode(url.username), pass: decode(url.password) }
    : undefined;
  return {
    host,
    port: Number(url.port) || (secure ? TLS_PORT : SUBMISSION_PORT),
    secure,
    auth,
    ignoreTLS,
    requireTLS: auth !== undefined && !secure && !isLocal && !ignoreTLS,
    tls: { rejectUnauthorized: !isLocal },
  };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new InvalidError('must have a % in the user or password written as %25');
  }
}

function parseSender(text: string): MailSettings['from'] {
  const [sender, ...others] = addressparser(text, { flatten: true });
  if (!sender?.address || others.length > 0)
    throw new InvalidError('must be one address, such as "Example Media" <billing@example.com>');
  return { name: sender.name, address: parseEmail(sender.address) };
}
