import type { DisconnectReason } from '../../application/lobby/messages.ts';

export const DISCONNECT_MESSAGES: Readonly<Record<DisconnectReason, string>> = {
  unreachable:
    'Online play needs a game server, and none can be reached: this site may not have one, or you may be offline. Everything else works.',
  roomUnreachable: 'The server is running, but cannot reach this room just now. The link may still be valid.',
  lost: 'The connection to the room was lost, and could not be made again.',
  gone: 'There is no such room. It may have closed, or the link may be incomplete.',
  full: 'This room has no space for another spectator.',
  busy: 'The server is too busy for another room. Try again in a minute.',
  version: 'The server has a different version of the game. Reload to get it.',
  roomVersion:
    'The game has been updated, and this room is on another version, so it cannot be joined from here. If you were in a match there, you forfeit it. Make a new room to play on.',
  replaced: 'Your seat has moved to another tab.',
  misbehaved: 'The server could not understand a message from this page. Reloading may help.',
  moved: 'Joining another player…',
  closed: 'This room has closed.',
};
