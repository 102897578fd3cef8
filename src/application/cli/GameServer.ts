export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly maxRooms: number;
  readonly isBehindProxy?: boolean;
}

export interface RunningServer {
  /** The first is for this machine. Any others are for other devices. */
  readonly addresses: readonly string[];
  /** Waits for the matches in progress to finish. */
  stop(): Promise<void>;
}

/** Port: serves the site and hosts the online rooms. */
export interface GameServer {
  /** Resolves when it is listening. */
  start(options: ServerOptions): Promise<RunningServer>;
}
