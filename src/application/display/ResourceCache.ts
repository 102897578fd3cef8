import { Signal } from '../../domain/shared/index.ts';

/** A sound, a texture or anything else that is slow to create. The object itself is the cache key. */
export interface Resource<Value extends object> {
  create(): Value | Promise<Value>;
}

interface Entry {
  readonly loading: Promise<void>;
  value?: object;
}

/** Creates each resource once, before it is needed, and keeps it until it is unloaded. */
export class ResourceCache {
  /** Emitted so that an adapter can free its own copy of the value. */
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
    const store = (value: object): void => void (entry.value = value);
    const allowRetry = (error: unknown): never => {
      this.#cache.delete(resource);
      throw error;
    };
    const entry: Entry = {
      loading: Promise.resolve()
        .then(() => resource.create())
        .then(store, allowRetry),
    };
    this.#cache.set(resource, entry);
    return entry;
  }
}
