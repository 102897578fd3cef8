import { signal } from '@preact/signals-core';
import type { Notices } from '../notices/Notices.ts';
import { NewerFormat, UnreadableText, type JsonFormat } from './JsonFormat.ts';
import type { KeyValueStore } from './KeyValueStore.ts';

export type Change<Value> = (value: Value) => Value;

/**
 * A value that outlives the page. What is saved is each change, applied to whatever is on the shelf
 * by then, so two tabs keep each other's work. When saving fails the value lives on in memory.
 */
export class StoredValue<Value> {
  readonly #value = signal(undefined as Value);
  #unsaved: Change<Value>[] = [];
  /** The player is warned once, and again only if saving has worked in between. */
  #isFailing = false;
  #lastErrand = Promise.resolve();

  constructor(
    protected readonly format: JsonFormat<Value>,
    private readonly store: KeyValueStore,
    private readonly notices: Notices,
  ) {
    this.#value.value = format.defaults;
  }

  get value(): Value {
    return this.#value.value;
  }

  load(): Promise<void> {
    return this.#inTurn(async () => this.#adopt(this.format.read(await this.store.read(this.format.name))));
  }

  /** The value changes at once. The promise is for the saving, and never rejects. */
  change(change: Change<Value>): Promise<void> {
    this.#unsaved.push(change);
    this.#value.value = change(this.#value.value);
    return this.#inTurn(() => this.#save());
  }

  async #save(): Promise<void> {
    const changes = [...this.#unsaved];
    let saved = this.#value.value;
    await this.store.update(this.format.name, (text) => {
      saved = applyAll(changes, this.format.read(text));
      return this.format.write(saved);
    });
    this.#unsaved = this.#unsaved.slice(changes.length);
    this.#isFailing = false;
    this.#adopt(saved);
  }

  #adopt(saved: Value): void {
    this.#value.value = applyAll(this.#unsaved, saved);
  }

  #inTurn(errand: () => Promise<void>): Promise<void> {
    this.#lastErrand = this.#lastErrand
      .then(errand)
      .catch(async (error: unknown) => {
        if (!(error instanceof UnreadableText)) throw error;
        await this.#setAside(error.text);
        await errand();
      })
      .catch((error: unknown) => this.#report(error));
    return this.#lastErrand;
  }

  /** The copy comes first: if there is no room for it, the original stays where it is. */
  async #setAside(text: string): Promise<void> {
    const { name, defaults } = this.format;
    await this.store.update(`${name} set aside`, (earlier) => (earlier === undefined ? text : `${earlier}\n${text}`));
    await this.store.update(name, (now = text) => (now === text ? this.format.write(defaults) : now));
    this.notices.warn(`Your saved ${name} could not be read. A copy is set aside, and the defaults are back.`);
  }

  #report(error: unknown): void {
    if (this.#isFailing) return;
    this.#isFailing = true;
    this.notices.warn(
      error instanceof NewerFormat
        ? `A newer version of the game saved your ${this.format.name}. Update to get them back; until then the defaults apply.`
        : 'Storage is blocked or full, so changes and records last only until you leave.',
    );
  }
}

function applyAll<Value>(changes: readonly Change<Value>[], value: Value): Value {
  return changes.reduce((result, change) => change(result), value);
}
