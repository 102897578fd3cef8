import type { DisconnectReason } from '../../../application/lobby/messages.ts';
import type { Signal } from '../../../domain/shared/index.ts';

/** A client's end of a socket to a room. Messages arrive whole and in order, or the socket closes. */
export interface ClientSocket {
  readonly code: string;
  readonly received: Signal<[bytes: Uint8Array]>;
  readonly closed: Signal<[reason: DisconnectReason]>;
  send(bytes: Uint8Array): void;
  close(): void;
}

/** Opens sockets, over Colyseus or a simulated network. */
export interface SocketConnector {
  isAvailable(): Promise<boolean>;
  connect(room: string): Promise<ClientSocket | DisconnectReason>;
}
