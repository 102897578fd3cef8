import type { Signal } from '../../../domain/shared/index.ts';
import type { DisconnectReason } from '../messages.ts';

/** A client's end of a line to a room. Bytes arrive whole and in order, or the line closes. */
export interface Line {
  readonly code: string;
  readonly received: Signal<[bytes: Uint8Array]>;
  readonly closed: Signal<[why: DisconnectReason]>;
  send(bytes: Uint8Array): void;
  close(): void;
}

/** The way to a server's rooms. */
export abstract class Transport {
  /** False on a static host, and with no network. */
  abstract isAvailable(): Promise<boolean>;

  /** To "new", to "quick", or to a room's code. */
  abstract connect(room: string): Promise<Line | DisconnectReason>;
}
