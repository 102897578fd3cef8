import { signal } from '@preact/signals-core';
import { Repository } from '../../domain/shared/index.ts';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import { StoredValue } from '../storage/StoredValue.ts';

export abstract class CoachOfferRepository extends Repository<{ wasOffered: boolean }> {}

/** The title screen offers the coach to a first-time player, until they answer or leave it, and never again. */
export class CoachOffer {
  readonly #isOpen = signal(false);
  readonly #stored;

  constructor(repository: CoachOfferRepository, notices: Notices, router: Router) {
    this.#stored = new StoredValue(repository, { wasOffered: false }, notices);
    router.onHide('title', () => this.#stored.value.wasOffered && this.close());
  }

  get isOpen(): boolean {
    return this.#isOpen.value;
  }

  async load(): Promise<void> {
    await this.#stored.load();
    this.#isOpen.value = !this.#stored.value.wasOffered;
  }

  /** A player who arrives by a link has not seen the title, so the offer waits for this call. */
  markSeen(): void {
    if (!this.#stored.value.wasOffered) void this.#stored.change(() => ({ wasOffered: true }));
  }

  close(): void {
    this.#isOpen.value = false;
  }
}
