import { quantise, SECONDS_PER_TICK, ticksIn, type Game, type Player } from '../../../domain/game/index.ts';
import { Match } from '../../session/Match.ts';
import type { RenderFrame } from '../../session/RenderFrame.ts';
import type { MatchSetup } from '../../setup/MatchSetup.ts';
import type { NetPlay } from './NetPlay.ts';
import type { RoomClient } from './RoomClient.ts';

const BEAT_TICKS = ticksIn(0.5);

/** After a hidden tab, the ticks that were missed are not gone through one by one. */
const MAX_TICKS_PER_FRAME = 12;

/** A match whose time is the referee's. Its Game is never played, only set to what should be shown. */
export class OnlineMatch extends Match {
  readonly #shown: Game;
  #frame: RenderFrame;

  constructor(
    setup: MatchSetup,
    private readonly client: RoomClient,
    readonly netPlay: NetPlay,
    private readonly human: Player,
  ) {
    const shown = netPlay.newGame();
    super('online', setup, shown, { left: human, right: human });
    this.#shown = shown;
    this.#frame = this.#show();
  }

  override get frame(): RenderFrame {
    return this.#frame;
  }

  override get countdown(): number {
    return Math.min(3, Math.ceil(this.netPlay.ticksToWait / BEAT_TICKS));
  }

  override get isHeld(): boolean {
    return this.netPlay.isPaused || super.isHeld;
  }

  override runFrame(): void {
    const { rollback } = this.netPlay;
    const before = rollback.present;
    const events = this.client.runFrame(this.human);
    this.#frame = this.#show();

    const ticks = Math.min(rollback.present - before, MAX_TICKS_PER_FRAME);
    for (let tick = 1; tick < ticks; tick++) this.ticked.emit([]);
    if (ticks > 0 || events.length > 0 || this.netPlay.isPaused) this.ticked.emit(events);
  }

  /** The ball as it is drawn, your paddle as it is now, and only the points that have been announced. */
  #show(): RenderFrame {
    const { rollback, interpolation, deduplicator, progress } = this.netPlay;
    const { side, game, present, earliest } = rollback;
    const { score, status } = rollback.at(Math.max(deduplicator.settled, earliest)).snapshot;
    const { paddles } = rollback.at(present).snapshot;
    this.#shown.restore({ ...rollback.at(Math.ceil(interpolation.shown)).snapshot, paddles, score, status });

    const { frame } = interpolation;
    if (!side) return frame;
    const own = game.paddles[side].yAfter(progress * SECONDS_PER_TICK, quantise(this.human.intent(game)));
    return { ...frame, paddles: { ...frame.paddles, [side]: own } };
  }
}
