import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';

const CERTIFICATE = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -';

/**
 * A reverse proxy as the docs ask for: it ends TLS, takes `path` off each request and passes `Host`
 * on. Its targets take turns. Any other path belongs to another application, which shows its cookies.
 */
export async function startWebProxy(path: string) {
  const pem = execFileSync('openssl', CERTIFICATE.split(' '), { stdio: 'pipe' });
  const targets: string[] = [];
  let turn = 0;
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    if (url !== path && !url.startsWith(`${path}/`))
      return void outgoing.end(`Cookies: ${headers.cookie ?? 'none'}`);
    const target = targets[turn++ % targets.length] + url.slice(path.length);
    const forwarded = request(target, { method, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    targets,
    urlAt: (host = 'localhost') => `https://${host}:${port}${path}`,
    stop: () => server.close().closeAllConnections(),
  };
}

export type WebProxy = Awaited<ReturnType<typeof startWebProxy>>;
