import * as v from 'valibot';
import { Format } from '../../memory/Format.ts';
import type { Shelf } from '../../memory/Shelf.ts';
import { Stored } from '../../memory/Stored.ts';
import type { Notices } from '../../screens/Notices.ts';

/** What others in a room see the player called. It may be empty. */
export class Nickname extends Stored<string> {
  constructor(shelf: Shelf, notices: Notices) {
    super(new Format('nickname', 1, v.pipe(v.string(), v.maxLength(100)), ''), shelf, notices);
  }
}
