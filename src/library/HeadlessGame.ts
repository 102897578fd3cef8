import {
  checksumOf,
  Game,
  viewOf,
  type BallPlacement,
  type GameEvent,
  type GameView,
  type Intent,
  type ReadonlyGame,
  type Rules,
  type Snapshot,
  type Status,
} from '../domain/game/index.ts';
import { viewFrom } from '../domain/opponent/index.ts';
import { Signal, type Disconnect, type Side } from '../domain/shared/index.ts';
import { oneOf, parse } from '../infrastructure/schemas/parse.ts';
import type { GameOptions } from './choices.ts';
import { copyEvent } from './copyEvent.ts';
import { aFunction, GAME_OPTIONS, optionsOf, parseSide } from './optionSchemas.ts';

const EventTypeSchema = oneOf<GameEvent['type']>([
  ...(['serve', 'bounce', 'hit', 'glance', 'let', 'score', 'gameOver'] as const),
  ...(['bump', 'boost', 'portal', 'spawn', 'collect', 'use', 'expire'] as const),
]);
const GameOptionsSchema = optionsOf(GAME_OPTIONS);

/** A game for a program to drive tick by tick. It has started, and its ball is waiting to be served. */
export function createGame(options: GameOptions = {}): HeadlessGame {
  const { rules, arena, seed } = parse(GameOptionsSchema, options, 'options');
  return new HeadlessGame(new Game(rules, seed, { arena }));
}

/** The view of a Game, or of a game from `createGame`. */
export function viewOfAnyGame(game: ReadonlyGame | HeadlessGame): GameView {
  return game instanceof HeadlessGame ? game.view() : viewOf(game);
}

/** Facade over a Game for the library's callers. It adds listeners and views, and checks every argument. */
export class HeadlessGame {
  readonly #events = new Signal<[event: GameEvent]>();

  constructor(private readonly game: Game) {
    game.start();
  }

  /** In an arena, the court is the arena's. */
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

  /** Plays one tick. Listeners are called after the tick has ended. */
  advance(left: Intent, right: Intent): readonly GameEvent[] {
    // A restored snapshot may be from before the start, and this class has no `start`.
    this.game.start();
    const domainEvents = this.game.advance(left, right);
    if (domainEvents.length === 0) return [];
    const events = domainEvents.map(copyEvent);
    for (const event of events) this.#events.emit(event);
    return events;
  }

  on<Type extends GameEvent['type']>(
    type: Type,
    listener: (event: Extract<GameEvent, { type: Type }>) => void,
  ): Disconnect {
    parse(EventTypeSchema, type, 'an event');
    parse(aFunction, listener, 'a listener');
    return this.#events.connect((event) => {
      if (event.type === type) listener(event as Extract<GameEvent, { type: Type }>);
    });
  }

  /** From the right, the view is mirrored, as it is for a bot. */
  view(from: Side = 'left'): GameView {
    return viewFrom(parseSide(from), this.game);
  }

  /** Positions are measured from the centre spot, as in an event. */
  placeBall(placement: BallPlacement): void {
    this.game.placeBall(placement);
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  restore(snapshot: Snapshot): void {
    this.game.restore(snapshot);
  }

  checksum(): number {
    return checksumOf(this.game.snapshot());
  }
}
