import { computed, signal } from '@preact/signals-core';
import type { Arena } from '../../domain/arena/index.ts';
import { Game, Status, type GameEvent, type Rules } from '../../domain/game/index.ts';
import { Recording } from '../../domain/replay/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { Match } from '../game/Match.ts';
import type { HumanControls } from '../input/HumanControls.ts';
import type { MatchRequest } from '../navigation/Route.ts';
import type { Router } from '../navigation/Router.ts';
import type { Settings } from '../settings/Settings.ts';
import type { ArenaCatalog } from '../setup/ArenaCatalog.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { CurrentSession } from './CurrentSession.ts';
import { LocalMatch } from './LocalMatch.ts';
import { rulesForSetup } from './rulesForSetup.ts';
import type { SeedSource } from './SeedSource.ts';
import type { ScreenCommands, Session } from './Session.ts';

/** Session: matches at this device, from the first serve through pauses to the result and the rematch. */
export class LocalSession implements Session {
  readonly screens = ['match', 'pause', 'gameOver'] as const;
  /** Emitted for each domain event of a local match. Records and saved replays come from these. */
  readonly happened = new Signal<[event: GameEvent, localMatch: LocalMatch]>();

  readonly #localMatch = signal<LocalMatch | undefined>(undefined);
  readonly #request = computed(() => this.router.stack.find(({ match }) => match)?.match);

  constructor(
    current: CurrentSession,
    private readonly router: Router,
    private readonly humans: HumanControls,
    private readonly settings: Settings,
    private readonly seeds: SeedSource,
    private readonly arenas: ArenaCatalog,
  ) {
    current.add(this);
    router.onClose(this.screens, () => (this.#localMatch.value = undefined));
    // A match that another screen covers is paused.
    router.onHide('match', () => router.close('match'));
    this.#request.subscribe((request) => request && this.#open(request));
  }

  get localMatch(): LocalMatch | undefined {
    return this.#localMatch.value;
  }

  get match(): Match | undefined {
    return this.localMatch?.runner.match;
  }

  get commands(): ScreenCommands {
    const resume = (): void => this.resume();
    if (this.router.screen === 'pause') return { serve: resume, pause: resume, back: resume };
    if (this.router.screen === 'gameOver') return { serve: () => this.rematch(), back: () => this.router.goBack() };
    const serve = this.match?.status === Status.Start ? () => this.start() : undefined;
    return { menu: 'none', serve, pause: () => this.pause() };
  }

  runFrame(deltaMs: number): void {
    this.localMatch!.runner.runFrame(deltaMs, this.settings.value.pace);
    if (this.match!.status === Status.GameOver) this.router.reset({ screen: 'gameOver', match: this.#request.value });
  }

  start(): void {
    if (this.match?.status !== Status.Start) return;
    this.humans.endTick();
    this.localMatch!.runner.start();
  }

  pause(): void {
    this.router.close('match');
  }

  resume(): void {
    if (this.router.screen !== 'pause') return;
    this.localMatch?.runner.countIn();
    this.router.goTo('match');
  }

  rematch(): void {
    if (!this.localMatch) return;
    const { setup, recording, category, nextStep } = this.localMatch;
    // A replay that was taken over may have brought rules and an arena of its own.
    const rules = category === 'custom' ? recording.rules : rulesForSetup(setup, this.settings.value);
    this.#begin(setup, rules, recording.arena, this.seeds.next()).nextStep = nextStep;
    this.router.openMatch(this.#request.value);
    this.start();
  }

  /** Continues a replay as a live match, from the tick that `game` is at. */
  takeOver(setup: MatchSetup, game: Game, recording: Recording): void {
    this.#setMatch(setup, game, recording).runner.countIn();
    this.router.openMatch();
  }

  #open({ setup, seed = this.seeds.next(), startsAtOnce }: MatchRequest): void {
    this.#begin(setup, rulesForSetup(setup, this.settings.value), this.arenas.find(setup.arena)?.open(), seed);
    if (startsAtOnce) this.start();
  }

  #begin(setup: MatchSetup, rules: Rules, arena: Arena | undefined, seed: number): LocalMatch {
    const game = new Game(rules, seed, { arena });
    return this.#setMatch(
      setup,
      game,
      new Recording(game.rules, seed, { left: setup.left, right: setup.right }, arena),
    );
  }

  #setMatch(setup: MatchSetup, game: Game, recording: Recording): LocalMatch {
    const localMatch = new LocalMatch(setup, game, recording, this.humans.playersFor(setup));
    localMatch.runner.match.ticked.connect((events) => {
      for (const event of events) this.happened.emit(event, localMatch);
    });
    return (this.#localMatch.value = localMatch);
  }
}
