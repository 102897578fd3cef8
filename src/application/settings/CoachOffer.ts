import * as v from 'valibot';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { KeyValueStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';

/** A first-time player is offered the coach on the title screen, and never again. */
export class CoachOffer extends StoredValue<{ wasOffered: boolean }> {
  #isOffering = false;

  constructor(store: KeyValueStore, notices: Notices, router: Router) {
    super(new JsonFormat('welcome', 1, v.object({ wasOffered: v.boolean() }), { wasOffered: false }), store, notices);
    router.changed.connect((from) => from === 'title' && (this.#isOffering = false));
  }

  /** Asked as the title is shown. The offer stands until it is answered or the title is left. */
  isOffering(): boolean {
    if (!this.value.wasOffered && !this.#isOffering) {
      this.#isOffering = true;
      void Promise.resolve().then(() => this.change(() => ({ wasOffered: true })));
    }
    return this.#isOffering;
  }

  decline(): void {
    this.#isOffering = false;
    this.changed.emit();
  }
}
