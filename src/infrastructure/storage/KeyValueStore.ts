import type { PersistentStorage } from '../../application/storage/PersistentStorage.ts';

/** Persistent key-value storage for text. A method rejects when storage is blocked or full. */
export abstract class KeyValueStore {
  abstract read(name: string): Promise<string | undefined>;

  /** To remove the text, `change` gives undefined. If it throws, nothing is written. */
  abstract update(name: string, change: (text: string | undefined) => string | undefined): Promise<void>;
}

/** A store in which no other tab can write between an update's read and its write. */
export abstract class TransactionalStore extends KeyValueStore implements PersistentStorage {
  /** Every text whose name starts with the prefix. */
  abstract readAll(prefix: string): Promise<string[]>;

  abstract preventEviction(): void;
}

/** Other sites on the same host share its storage. */
export function storageKeyFor(name: string): string {
  return `ddd-pong.${name.replaceAll(' ', '-')}`;
}
