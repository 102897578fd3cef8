import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** The address that a request counts against in the rate and room limits. */
export function clientAddress({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  // Earlier entries are whatever the client sent.
  const forwarded = isBehindProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1)!.trim() : undefined;
  // Some proxies add the client's port, as in 192.0.2.1:5000 and [2001:db8::1]:5000.
  const text = (forwarded || socket.remoteAddress || '').replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(text)) return text;

  // One home has a whole /64 of IPv6 addresses to choose from.
  const address = ipaddr.process(text);
  return address.toByteArray().slice(0, 8).join('.');
}
