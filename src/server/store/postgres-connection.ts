import { isIPv4 } from 'node:net';
import pg from 'pg';

/** The values of PGSSLMODE that ask for less than verified TLS. `pg` takes any that it doesn't know for `disable`. */
const LAX_MODES = ['disable', 'no-verify'];
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** How every connection is made. `pg` lets the address's own `sslmode` override `ssl`. */
export function connectionTo(connectionString: string): pg.ClientConfig {
  // The host may also come from the address's query, or from PGHOST.
  const { host } = new pg.Client({ connectionString });
  const verified = !isThisMachine(host) && !LAX_MODES.includes(process.env.PGSSLMODE ?? '');
  const ssl = verified ? { rejectUnauthorized: true } : undefined;
  return { connectionString, ssl, connectionTimeoutMillis: 3000, keepAlive: true };
}

function isThisMachine(host: string): boolean {
  if (isIPv4(host)) return host.startsWith('127.');
  return host.startsWith('/') || ['localhost', '::1'].includes(host.toLowerCase());
}

/** A failure to connect, with the step that mends it. */
export function withAdvice(error: NodeJS.ErrnoException): Error {
  const advice = adviceOn(error);
  return advice ? new Error(`${error.message}. ${advice}`, { cause: error }) : error;
}

function adviceOn({ code = '', message }: NodeJS.ErrnoException): string | undefined {
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return 'To trust the certificate or its issuer, add ?sslmode=verify-full&sslrootcert=FILE to the address.';
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'In the address, call the host what its certificate calls it.';
  if (message.includes('does not support SSL')) {
    return 'Turn on ssl in PostgreSQL or, on a network that you trust, add ?sslmode=disable to the address.';
  }
  return undefined;
}
