import { decodeToClient, encodeToServer } from '../../src/infrastructure/codecs/wireMessages.ts';

/** A socket straight into a room's gateway. It sends only what the test tells it to, and keeps all that it receives. */
export function aRawClient({ gateway }, hello = { name: '' }) {
  const client = {
    bufferedBytes: 0,
    received: [],
    closeReason: undefined,
    send: (bytes) => client.received.push(decodeToClient(bytes)),
    close: (reason) => (client.closeReason = reason),
    request: (message) => gateway.receive(client, encodeToServer(message)),
    view: () => client.received.findLast(({ type }) => type === 'room'),
  };
  gateway.open(client);
  if (hello) client.request({ type: 'hello', ...hello });
  return client;
}
