// These are abstract classes with no code, because an interface cannot be a container's key.

/** Repository of something that a player has only one of. Either method rejects if storage fails. */
export abstract class Repository<Value> {
  /** Undefined until it is first saved. */
  abstract load(): Promise<Value | undefined>;

  /** Changes what is stored now, not an earlier copy, so two tabs do not overwrite each other. Gives the result. */
  abstract update(change: (stored: Value | undefined) => Value): Promise<Value>;
}

/** Repository of aggregates that are stored one by one, each under its id. Either method rejects if storage fails. */
export abstract class CollectionRepository<Item> {
  abstract findAll(): Promise<Item[]>;

  /** Changes what is stored now. To remove the item, `change` gives undefined. */
  abstract update(id: string, change: (stored: Item | undefined) => Item | undefined): Promise<void>;
}
