import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import compression from 'compression';
import sirv from 'sirv';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves the built site, and gives its address. */
export async function serveSite(folder: string, port: number, host: string): Promise<string> {
  const compress = compression() as Middleware;
  const files = sirv(folder, {
    // Looks each file up when it is asked for, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name changes with its contents.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use: choose another with --port or PORT`) : error;
  });

  const name = host === '127.0.0.1' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}/`;
}
