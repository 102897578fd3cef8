import {
  checksumOf,
  Game,
  viewOf as viewOfGame,
  type GameEvent,
  type GameView,
  type Intent,
  type ReadonlyGame,
  type Rules,
  type Snapshot,
  type Status,
} from '../../domain/game/index.ts';
import { SIDES, Signal, type Disconnect, type Side } from '../../domain/shared/index.ts';
import { arenaFrom } from './arenaFrom.ts';
import { viewFrom } from './Bot.ts';
import { checkSnapshot } from './checkSnapshot.ts';
import { copyOfEvent } from './copyOfEvent.ts';
import { checkChoice, checkListener, checkOptions, DEFAULT_SEED, type GameOptions } from './GameOptions.ts';
import { rulesFrom } from './rulesFrom.ts';

const EVENT_TYPES: readonly GameEvent['type'][] = [
  ...(['serve', 'bounce', 'hit', 'glance', 'let', 'score', 'gameOver'] as const),
  ...(['bump', 'boost', 'portal', 'spawn', 'collect', 'use', 'expire'] as const),
];

/** A game for a program to drive tick by tick. It has started, and its ball is waiting to be served. */
export function createGame(options: GameOptions = {}): HeadlessGame {
  const { rules, arena, seed = DEFAULT_SEED } = checkOptions(options, ['rules', 'arena', 'seed']);
  return new HeadlessGame(new Game(rulesFrom(rules), seed, { arena: arenaFrom(arena) }));
}

/** The view of either kind of game. */
export function viewOf(game: ReadonlyGame | HeadlessGame): GameView {
  return game instanceof HeadlessGame ? game.view() : viewOfGame(game);
}

/** The Game with what a caller outside needs: listeners, views, and a check on what comes in. */
export class HeadlessGame {
  readonly #happened = new Signal<[event: GameEvent]>();

  constructor(private readonly game: Game) {
    game.start();
  }

  /** In an arena, they have its court. */
  get rules(): Rules {
    return this.game.rules;
  }

  get status(): Status {
    return this.game.status;
  }

  get tick(): number {
    return this.game.tick;
  }

  get winner(): Side | undefined {
    return this.game.winner;
  }

  /** Plays one tick. Listeners hear its events once it is over. */
  advance(left: Intent, right: Intent): readonly GameEvent[] {
    // A snapshot may have come from before the start, and a caller has no other way past it.
    this.game.start();
    const happened = this.game.advance(left, right);
    if (happened.length === 0) return [];
    const events = happened.map(copyOfEvent);
    for (const event of events) this.#happened.emit(event);
    return events;
  }

  on<Type extends GameEvent['type']>(
    type: Type,
    listener: (event: Extract<GameEvent, { type: Type }>) => void,
  ): Disconnect {
    checkChoice('an event', type, EVENT_TYPES);
    checkListener('a listener', listener);
    return this.#happened.connect((event) => {
      if (event.type === type) listener(event as Extract<GameEvent, { type: Type }>);
    });
  }

  /** From the right, the view is mirrored, as it is for a bot. */
  view(from: Side = 'left'): GameView {
    return viewFrom(checkChoice('a side', from, SIDES), this.game);
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  restore(snapshot: Snapshot): void {
    this.game.restore(checkSnapshot(snapshot, this.game));
  }

  checksum(): number {
    return checksumOf(this.game.snapshot());
  }
}
