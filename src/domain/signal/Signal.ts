export type Disconnect = () => void;

/** Anything whose listeners should leave when it does. */
export interface Owner {
  readonly disposed: Signal;
}

interface Connection<Args extends unknown[]> {
  readonly listener: (...args: Args) => void;
  connected: boolean;
}

/**
 * A typed list of listeners, called in the order they connected.
 * One that connects during an emit hears the next emit; one that leaves hears nothing more.
 */
export class Signal<Args extends unknown[] = []> {
  // Replaced, never changed, so that an emit in progress keeps its own list.
  #connections: readonly Connection<Args>[] = [];

  connect(listener: (...args: Args) => void, owner?: Owner): Disconnect {
    const connection = { listener, connected: true };
    this.#connections = [...this.#connections, connection];

    const disconnect = (): void => {
      connection.connected = false;
      this.#connections = this.#connections.filter((other) => other !== connection);
      leaveOwner?.();
    };
    const leaveOwner = owner?.disposed.connect(disconnect);
    return disconnect;
  }

  once(listener: (...args: Args) => void, owner?: Owner): Disconnect {
    const disconnect = this.connect((...args) => {
      disconnect();
      listener(...args);
    }, owner);
    return disconnect;
  }

  emit(...args: Args): void {
    for (const connection of this.#connections) {
      if (connection.connected) connection.listener(...args);
    }
  }
}
