import * as v from 'valibot';
import type { Notices } from '../../notices/Notices.ts';
import { JsonFormat } from '../../storage/JsonFormat.ts';
import type { KeyValueStore } from '../../storage/KeyValueStore.ts';
import { StoredValue } from '../../storage/StoredValue.ts';

/** What others in a room see the player called. It may be empty. */
export class Nickname extends StoredValue<string> {
  constructor(store: KeyValueStore, notices: Notices) {
    super(new JsonFormat('nickname', 1, v.pipe(v.string(), v.maxLength(100)), ''), store, notices);
  }
}
