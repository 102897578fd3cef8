export type Disconnect = () => void;

/** An object whose listeners are disconnected when it is disposed. */
export interface Owner {
  readonly disposed: Signal;
}

/**
 * An event emitter: listeners are called in the order they connected. It holds no value, unlike Preact's `signal`.
 * A listener that connects during an emit is first called by the next one. One that disconnects is not called again.
 */
export class Signal<Args extends unknown[] = []> {
  readonly #connections = new Set<{ readonly listener: (...args: Args) => void }>();

  connect(listener: (...args: Args) => void, owner?: Owner): Disconnect {
    const connection = { listener };
    this.#connections.add(connection);

    const disconnect = (): void => {
      this.#connections.delete(connection);
      disconnectFromOwner?.();
    };
    const disconnectFromOwner = owner?.disposed.connect(disconnect);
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
