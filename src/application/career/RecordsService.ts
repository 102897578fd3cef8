import {
  highlightsOf,
  Records,
  type PlayedMatch,
  type RecordKind,
  type RecordsRepository,
} from '../../domain/career/index.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { LocalMatch } from '../session/LocalMatch.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import { StoredValue } from '../storage/StoredValue.ts';

/** Application service: updates the player's records as local matches are played. */
export class RecordsService {
  readonly #stored: StoredValue<Records>;
  readonly #recordsBefore = new WeakMap<LocalMatch, Records>();

  constructor(repository: RecordsRepository, notices: Notices, session: LocalSession) {
    this.#stored = new StoredValue(repository, new Records(), notices);
    void this.load();
    session.happened.connect((event, match) => this.#onEvent(event, match));
  }

  get records(): Records {
    return this.#stored.value;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  wasBrokenIn(match: LocalMatch, kind: RecordKind): boolean {
    return this.#recordsBefore.get(match)?.areBrokenBy(playedMatchOf(match), kind) ?? false;
  }

  #onEvent(event: GameEvent, match: LocalMatch): void {
    // Another tab may have set records since the last match.
    if (event.type === 'serve' && !this.#recordsBefore.has(match)) void this.load();
    if (event.type !== 'score' && event.type !== 'gameOver') return;
    if (!this.#recordsBefore.has(match)) this.#recordsBefore.set(match, this.records);

    const played = playedMatchOf(match);
    const update = (records: Records): Records =>
      event.type === 'score' ? records.afterPoint(played) : records.afterMatch(played, event.winner);
    if (update(this.records) !== this.records) void this.#stored.change(update);
  }
}

export function playedMatchOf({ setup, category, isTakenOver, recording, events }: LocalMatch): PlayedMatch {
  const highlights = highlightsOf({ seats: setup, events });
  return { seats: setup, rules: setup.rules, category, isTakenOver, isInArena: !!recording.arena, highlights };
}
