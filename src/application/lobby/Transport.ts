import type { ReadonlySignal } from '@preact/signals-core';
import type { Signal } from '../../domain/shared/index.ts';
import type { ClientNetcode } from './ClientNetcode.ts';
import type { DisconnectReason, ToClient, ToServer } from './messages.ts';

export const HEARTBEAT_MS = 500;

/** Port: connections to a server's rooms. */
export interface Transport {
  /** False on a static host, and with no network. */
  isAvailable(): Promise<boolean>;
  /** `room` is "new", "quick" or a room's code. A player who is returning to a seat keeps trying for longer. */
  connect(room: string, options: { isReturning: boolean }): RoomConnection;
  netcodeFor(connection: RoomConnection): ClientNetcode;
}

/** A connection to one room, which reconnects by itself. */
export interface RoomConnection {
  /** Emitted after each reconnection too. */
  readonly opened: Signal<[code: string]>;
  readonly received: Signal<[message: ToClient]>;
  readonly heartbeat: Signal;
  readonly code: ReadonlySignal<string | undefined>;
  readonly isOpen: ReadonlySignal<boolean>;
  /** Several pings in a row have had no answer. */
  readonly isSilent: ReadonlySignal<boolean>;
  /** Set once it has ended for good. */
  readonly disconnectReason: ReadonlySignal<DisconnectReason | undefined>;

  send(message: ToServer): void;
  /** Sends a last message, and receives until the room closes the connection. */
  endWith(message: ToServer): void;
  end(reason: DisconnectReason): void;
}
