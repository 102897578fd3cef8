import type { Timers } from '../../../application/lobby/Timers.ts';
import type { RoomConnection, Transport } from '../../../application/lobby/Transport.ts';
import type { SocketConnector } from './ClientSocket.ts';
import { ReconnectingConnection } from './ReconnectingConnection.ts';

export class SocketTransport implements Transport {
  constructor(
    private readonly connector: SocketConnector,
    private readonly timers: Timers,
  ) {}

  isAvailable(): Promise<boolean> {
    return this.connector.isAvailable();
  }

  connect(room: string, { isReturning }: { isReturning: boolean }): RoomConnection {
    return new ReconnectingConnection(this.connector, this.timers, room, isReturning);
  }
}
