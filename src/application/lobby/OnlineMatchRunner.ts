import { ticksIn, type Player } from '../../domain/game/index.ts';
import { Match } from '../game/Match.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { LiveMatch } from './ClientNetcode.ts';
import type { RoomClient } from './RoomClient.ts';

const COUNTDOWN_STEP_TICKS = ticksIn(0.5);

/** A tab that was hidden has missed many ticks, and publishes only this many of them. */
const MAX_TICKS_PER_FRAME = 12;

/** Keeps a Match up to date with a match that runs on the server's clock. */
export class OnlineMatchRunner {
  readonly match: Match;

  constructor(
    setup: MatchSetup,
    private readonly client: RoomClient,
    readonly live: LiveMatch,
    private readonly player: Player,
  ) {
    this.match = new Match(setup, live.game);
    this.#render();
    this.match.refresh();
  }

  runFrame(): void {
    const before = this.live.tick;
    const events = this.client.runFrame(this.player);
    this.#render();

    const ticks = Math.min(this.live.tick - before, MAX_TICKS_PER_FRAME);
    for (let tick = 1; tick < ticks; tick++) this.match.publishTick([]);
    if (ticks > 0 || events.length > 0 || this.live.isPaused) this.match.publishTick(events);
  }

  #render(): void {
    const { match, live } = this;
    match.frame = live.render(this.player);
    match.countdown = Math.min(3, Math.ceil(live.countdownTicks / COUNTDOWN_STEP_TICKS));
    match.isWaiting = live.isPaused;
  }
}
