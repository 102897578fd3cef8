import type { Timers } from '../../../application/lobby/Timers.ts';
import type { Transport } from '../../../application/lobby/Transport.ts';
import type { OnlineGameFactory } from '../../../domain/lobby/index.ts';
import type { SocketConnector } from './ClientSocket.ts';
import { ReconnectingConnection } from './ReconnectingConnection.ts';
import { RollbackNetcode } from './RollbackNetcode.ts';

/** `maxDelayTicks` replaces RemoteInterpolation's limit, to show what rollback looks like without it. */
export function socketTransport(
  connector: SocketConnector,
  timers: Timers,
  games: OnlineGameFactory,
  maxDelayTicks?: number,
): Transport {
  return {
    isAvailable: () => connector.isAvailable(),
    connect: (room, { isReturning }) => new ReconnectingConnection(connector, timers, room, isReturning),
    netcodeFor: (connection) => new RollbackNetcode(games, (message) => connection.send(message), maxDelayTicks),
  };
}
