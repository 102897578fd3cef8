import {
  createRules,
  Game,
  presets,
  Status,
  type GameEvent,
  type Player,
  type Snapshot,
} from '../../domain/game/index.ts';
import { Cpu } from '../../domain/opponent/index.ts';
import { Recording } from '../../domain/replay/index.ts';
import { perSide, Signal } from '../../domain/shared/index.ts';
import type { HumanControls } from '../input/HumanControls.ts';
import type { Router } from '../navigation/Router.ts';
import { Match } from '../session/Match.ts';
import type { MatchHost } from '../session/MatchHost.ts';
import type { SeedSource } from '../session/SeedSource.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { Rival } from './rivals.ts';
import { TracingScoreDispatcher } from './TracingScoreDispatcher.ts';

/** Long enough to look around in. */
const RULES = createRules({ ...presets.basic, target: 11 });
const SETUP: MatchSetup = { left: 'human', right: 'cpu-2', rules: 'basic', target: RULES.target };

const SPEEDS = [1, 0.25, 0.05];

interface Table {
  readonly match: Match;
  readonly game: Game;
  readonly recording: Recording;
  readonly rival: Player;
}

/** A real match on the real host, which can be held still, slowed, stepped and wound back. */
export class LabSession {
  readonly restarted = new Signal();
  readonly rewound = new Signal();
  /** Before the host's listeners hear of the tick. */
  readonly ticked = new Signal<[events: readonly GameEvent[], scoreListeners: readonly object[]]>();
  #table!: Table;
  /** The whole match so far, which a rewind leaves alone until play goes on from there. */
  #history!: Recording;
  #speed = 1;

  constructor(
    private readonly host: MatchHost,
    private readonly humans: HumanControls,
    private readonly seeds: SeedSource,
    private rival: Rival,
    router: Router,
  ) {
    const followScreen = (): void => {
      if (router.current === 'lab') this.#open();
      else if (this.isOpen && router.current === 'title') host.show(undefined);
    };
    router.changed.connect(followScreen);
    followScreen();
    host.interrupted.connect(() => this.isOpen && this.hold());
  }

  get isOpen(): boolean {
    return this.#table !== undefined && this.host.match === this.#table.match;
  }

  get match(): Match {
    return this.#table.match;
  }

  get recording(): Recording {
    return this.#table.recording;
  }

  get speed(): number {
    return this.#speed;
  }

  get rivalName(): string {
    return this.rival.constructor.name;
  }

  /** Where the CPU is taking its paddle, if a CPU is playing. */
  get rivalGoal(): number | undefined {
    return this.#table.rival instanceof Cpu ? this.#table.rival.goal : undefined;
  }

  snapshot(): Snapshot {
    return this.#table.game.snapshot();
  }

  restart(): void {
    this.#history = new Recording(RULES, this.seeds.next(), { left: SETUP.left, right: SETUP.right });
    this.restarted.emit();
    this.#setTable(0, this.#speed);
  }

  toggle(): void {
    if (this.host.isPlaying) return this.hold();
    if (this.match.game.status === Status.GameOver) this.restart();
    this.host.start();
    this.host.setPace(this.#speed);
  }

  hold(): void {
    if (this.host.isPlaying) this.host.setPace(0);
  }

  step(): void {
    this.match.start();
    if (this.match.game.status === Status.Playing) this.match.step();
    this.host.setPace(0);
  }

  nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
    this.host.setPace(this.match.pace && this.#speed);
  }

  rewindTo(tick: number): void {
    this.rewound.emit();
    this.#setTable(tick, tick === 0 ? this.#speed : 0);
  }

  /** The match goes on as it was, against someone else. */
  seat(rival: Rival): void {
    this.rival = rival;
    this.#setTable(this.match.game.tick, this.match.pace);
  }

  /** Carries on with the match from the last visit, if there was one. */
  #open(): void {
    if (this.#table) this.rewindTo(this.match.game.tick);
    else this.restart();
  }

  /** Plays the match again up to a tick. The rival watches it go by, so a CPU ends up in the same mind as before. */
  #setTable(tick: number, pace: number): void {
    const { seed, players, intents } = this.#history;
    const scores = new TracingScoreDispatcher();
    const game = new Game(RULES, seed, { scores });
    const rival = this.rival.playerFor(seed);
    if (tick > 0) game.start();
    while (game.tick < tick) {
      rival.intent(game);
      game.advance(intents.left[game.tick]!, intents.right[game.tick]!);
    }

    const recording = new Recording(
      RULES,
      seed,
      players,
      undefined,
      perSide((side) => intents[side].slice(0, tick)),
    );
    const human = this.humans.seat(SETUP, RULES.court)('left');
    const setup =
      rival instanceof Cpu ? SETUP : { ...SETUP, recorded: { players: { left: 'human', right: this.rivalName } } };
    const match = new Match('lab', setup, game, { left: human, right: rival }, recording);
    match.pace = pace;

    const scoreListeners: object[] = [];
    scores.heard.connect((listener) => scoreListeners.push(listener));
    match.ticked.connect((events) => {
      this.#history = recording;
      this.ticked.emit(events, scoreListeners.splice(0));
    });

    this.#table = { match, game, recording, rival };
    this.host.show(match);
  }
}
