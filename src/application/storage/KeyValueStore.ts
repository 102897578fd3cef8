/** Text kept by name from one visit to the next. Either method rejects when storage is blocked or full. */
export abstract class KeyValueStore {
  abstract read(name: string): Promise<string | undefined>;

  /** If `change` throws, nothing is written. */
  abstract update(name: string, change: (text: string | undefined) => string): Promise<void>;
}

/** A shelf on which no other tab can get between an update's read and its write. */
export abstract class TransactionalStore extends KeyValueStore {
  /** Every text whose name starts with the prefix. */
  abstract readAll(prefix: string): Promise<string[]>;

  abstract removeIf(name: string, isUnwanted: (text: string) => boolean): Promise<void>;

  /** Asks the browser to keep all of the game's data when the disk runs low. It may ask the player, so not during play. */
  abstract protect(): void;
}
