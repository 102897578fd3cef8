import * as v from 'valibot';
import type { Notices } from '../screens/Notices.ts';
import type { ScreenFlow } from '../screens/ScreenFlow.ts';
import { Format } from './Format.ts';
import type { Shelf } from './Shelf.ts';
import { Stored } from './Stored.ts';

/** A first-time player is offered the coach on the title screen, and never again. */
export class Welcome extends Stored<{ wasOffered: boolean }> {
  #isOffering = false;

  constructor(shelf: Shelf, notices: Notices, screens: ScreenFlow) {
    super(new Format('welcome', 1, v.object({ wasOffered: v.boolean() }), { wasOffered: false }), shelf, notices);
    screens.changed.connect((from) => from === 'title' && (this.#isOffering = false));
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
