import { Signal } from '../../domain/shared/index.ts';

/** Names a sound, a texture or anything else that is slow to make, by saying how it is made. */
export interface Resource<Value extends object> {
  make(): Value | Promise<Value>;
}

interface Entry {
  readonly loading: Promise<void>;
  value?: object;
}

/** Makes each resource once, ahead of need, and keeps it until it is unloaded. */
export class Resources {
  /** Whoever keeps a copy of the value, on a graphics card say, can let it go. */
  readonly unloaded = new Signal<[value: object]>();
  readonly #cache = new Map<Resource<object>, Entry>();

  async preload(resources: readonly Resource<object>[]): Promise<void> {
    await Promise.all(resources.map((resource) => (this.#cache.get(resource) ?? this.#load(resource)).loading));
  }

  /** Undefined until it has been preloaded: a frame never waits. */
  get<Value extends object>(resource: Resource<Value>): Value | undefined {
    return this.#cache.get(resource)?.value as Value | undefined;
  }

  unload(resources: readonly Resource<object>[]): void {
    for (const resource of resources) {
      const value = this.get(resource);
      this.#cache.delete(resource);
      if (value) this.unloaded.emit(value);
    }
  }

  #load(resource: Resource<object>): Entry {
    const keep = (value: object): void => void (entry.value = value);
    const allowRetry = (error: unknown): never => {
      this.#cache.delete(resource);
      throw error;
    };
    const entry: Entry = {
      loading: Promise.resolve()
        .then(() => resource.make())
        .then(keep, allowRetry),
    };
    this.#cache.set(resource, entry);
    return entry;
  }
}
