import { fromServer, toServer } from '../../src/infrastructure/codecs/wireMessages.ts';

/** A client with no manners, straight at the room. */
export function aStranger({ room }, hello = { name: '' }) {
  const stranger = {
    backlog: 0,
    heard: [],
    closed: undefined,
    send: (bytes) => stranger.heard.push(fromServer(bytes)),
    close: (why) => (stranger.closed = why),
    say: (message) => room.hear(stranger, toServer(message)),
    news: () => stranger.heard.findLast(({ type }) => type === 'room'),
  };
  room.arrive(stranger);
  if (hello) stranger.say({ type: 'hello', ...hello });
  return stranger;
}
