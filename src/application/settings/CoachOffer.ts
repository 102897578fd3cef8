import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { KeyValueStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';

/** A first-time player is offered the coach on the title screen, and never again. */
export class CoachOffer extends StoredValue<{ wasOffered: boolean }> {
  readonly #isOffering = signal(false);

  constructor(store: KeyValueStore, notices: Notices, router: Router) {
    super(new JsonFormat('welcome', 1, v.object({ wasOffered: v.boolean() }), { wasOffered: false }), store, notices);
    router.onHide('title', () => this.decline());
  }

  /** The offer stands until it is answered or the title is left. */
  get isOffering(): boolean {
    return this.#isOffering.value;
  }

  /** Called when the title is shown. */
  offerIfNew(): void {
    if (this.value.wasOffered) return;
    this.#isOffering.value = true;
    void this.change(() => ({ wasOffered: true }));
  }

  decline(): void {
    this.#isOffering.value = false;
  }
}
