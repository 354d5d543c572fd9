/** The one spelling that pg and psql read alike. To pg, `require` and `prefer` verify as well. */
const VERIFIED =
  'end the URL with ?sslmode=verify-full&sslrootcert=FILE, where FILE holds the certificate of the authority that signed the server’s';

/** By the error's code or, where it has none of its own, by its message. */
const ADVICE: readonly [failure: RegExp, advice: string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/,
    `Unlike psql, Adtill checks the certificate with sslmode=require too; ${VERIFIED}.`,
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Give the URL the host name that the server’s certificate has, and sslmode=verify-full.',
  ],
  [
    /pg_hba\.conf.*(no encryption|SSL off)|connection is insecure/,
    `Unlike psql, Adtill uses TLS only if the URL asks for it. If the server needs TLS, ${VERIFIED}.`,
  ],
  [
    /does not support SSL/,
    'Unlike psql, Adtill never falls back from TLS. Turn it on at the server, or give sslmode=disable.',
  ],
  [/ENOENT.*open 'system'/, `Adtill does not know sslrootcert=system; ${VERIFIED}.`],
];

/** Adds what to do, if a connection failed over TLS. Such a URL often works in psql. */
export function withTlsAdvice(reason: string, error: unknown): string {
  const { code } = Object(error) as { code?: unknown };
  const [, advice] = ADVICE.find(([failure]) => failure.test(`${String(code)} ${reason}`)) ?? [];
  return advice ? `${reason}\n${advice}` : reason;
}
