import { Repository } from '../../domain/shared/index.ts';
import type { Notices } from '../notices/Notices.ts';
import { StoredValue, type Change } from '../storage/StoredValue.ts';

export abstract class NicknameRepository extends Repository<string> {}

/** The name that others in a room see. It may be empty. */
export class Nickname {
  readonly #stored: StoredValue<string>;

  constructor(repository: NicknameRepository, notices: Notices) {
    this.#stored = new StoredValue(repository, '', notices);
  }

  get value(): string {
    return this.#stored.value;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  change(change: Change<string>): Promise<void> {
    return this.#stored.change(change);
  }
}
