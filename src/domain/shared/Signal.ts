export type Disconnect = () => void;

/** Anything whose listeners should leave when it does. */
export interface Owner {
  readonly disposed: Signal;
}

/**
 * A typed list of listeners, called in the order they connected.
 * One that connects during an emit hears the next emit; one that leaves hears nothing more.
 */
export class Signal<Args extends unknown[] = []> {
  readonly #connections = new Set<{ readonly listener: (...args: Args) => void }>();

  connect(listener: (...args: Args) => void, owner?: Owner): Disconnect {
    const connection = { listener };
    this.#connections.add(connection);

    const disconnect = (): void => {
      this.#connections.delete(connection);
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
    for (const connection of Array.from(this.#connections)) {
      if (this.#connections.has(connection)) connection.listener(...args);
    }
  }
}
