import { signal } from '@preact/signals-core';
import type { Repository } from '../../domain/shared/index.ts';
import type { Notices } from '../notices/Notices.ts';

type Change<Value> = (value: Value) => Value;

/** A repository rejects with this if a newer version of the game saved its data. It leaves the data as it is. */
export class NewerDataError extends Error {}

/**
 * A repository's value, cached in a signal. A change shows at once, and is then applied again to what is stored,
 * so two tabs do not lose each other's changes. One that cannot be saved is tried again with the next.
 */
export class StoredValue<Value> {
  readonly #value;
  #unsaved: Change<Value>[] = [];
  /** The player is warned once, and again only if saving has worked in between. */
  #hasWarned = false;
  #queue = Promise.resolve();

  constructor(
    private readonly repository: Repository<Value>,
    readonly defaults: Value,
    private readonly notices: Notices,
  ) {
    this.#value = signal(defaults);
  }

  get value(): Value {
    return this.#value.value;
  }

  load(): Promise<void> {
    return this.#enqueue(() => this.repository.load());
  }

  /** The promise resolves after the save, and never rejects. */
  change(change: Change<Value>): Promise<void> {
    this.#unsaved.push(change);
    this.#value.value = change(this.#value.peek());

    return this.#enqueue(async () => {
      const changes = [...this.#unsaved];
      const saved = await this.repository.update((stored) => this.#apply(changes, stored));
      this.#unsaved = this.#unsaved.slice(changes.length);
      this.#hasWarned = false;
      return saved;
    });
  }

  #enqueue(operation: () => Promise<Value | undefined>): Promise<void> {
    return (this.#queue = this.#queue
      .then(operation)
      .then((stored) => void (this.#value.value = this.#apply(this.#unsaved, stored)))
      .catch((error: unknown) => this.#warn(error)));
  }

  #apply(changes: readonly Change<Value>[], stored = this.defaults): Value {
    return changes.reduce((value, change) => change(value), stored);
  }

  #warn(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.notices.warn(
      error instanceof NewerDataError
        ? `${error.message} Update to get them back; until then the defaults apply.`
        : 'Storage is blocked or full, so changes and records last only until you leave.',
    );
  }
}
