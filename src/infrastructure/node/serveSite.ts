import { createHash } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';
import { HEAD_START } from './headStart.ts';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves the built site. `peers` are the other places that its pages may connect to. */
export function serveSite(folder: string, peers: readonly string[]): RequestListener {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'sha256-${createHash('sha256').update(HEAD_START).digest('base64')}'`,
    // Phaser boots with a few tiny built-in images.
    "img-src 'self' data:",
    ['connect-src', "'self'", ...peers].join(' '),
    ...['object-src', 'base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  ].join('; ');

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

  return (request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A room's link is its key.
    response.setHeader('Referrer-Policy', 'no-referrer');
    // No file here is worth fetching in parts, and sirv throws at a range that runs backward.
    delete request.headers.range;
    compress(request, response, () => files(request, response));
  };
}
