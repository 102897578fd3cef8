import type { Game } from '../../../domain/game/Game.ts';
import { quantise } from '../../../domain/game/Intent.ts';
import { SECONDS_PER_TICK, ticksIn } from '../../../domain/game/time.ts';
import type { Player } from '../../../domain/loop/Player.ts';
import { Match } from '../../match/Match.ts';
import type { MatchSetup } from '../../match/MatchSetup.ts';
import type { Picture } from '../../match/Picture.ts';
import type { Guest } from './Guest.ts';
import type { NetPlay } from './NetPlay.ts';

const BEAT_TICKS = ticksIn(0.5);

/** After a hidden tab, the ticks that were missed are not gone through one by one. */
const MOST_TICKS_A_FRAME = 12;

/** A match whose time is the referee's. Its Game is never played, only set to what should be shown. */
export class OnlineMatch extends Match {
  readonly #shown: Game;
  #picture: Picture;

  constructor(
    setup: MatchSetup,
    private readonly guest: Guest,
    readonly netPlay: NetPlay,
    private readonly human: Player,
  ) {
    const shown = netPlay.newGame();
    super('online', setup, shown, { left: human, right: human });
    this.#shown = shown;
    this.#picture = this.#show();
  }

  override get picture(): Picture {
    return this.#picture;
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
    const events = this.guest.runFrame(this.human);
    this.#picture = this.#show();

    const ticks = Math.min(rollback.present - before, MOST_TICKS_A_FRAME);
    for (let tick = 1; tick < ticks; tick++) this.ticked.emit([]);
    if (ticks > 0 || events.length > 0 || this.netPlay.isPaused) this.ticked.emit(events);
  }

  /** The ball as it is drawn, your paddle as it is now, and only the points that have been announced. */
  #show(): Picture {
    const { rollback, viewpoint, herald, progress } = this.netPlay;
    const { side, game, present, earliest } = rollback;
    const { score, status } = rollback.at(Math.max(herald.settled, earliest)).snapshot;
    const { paddles } = rollback.at(present).snapshot;
    this.#shown.restore({ ...rollback.at(Math.ceil(viewpoint.shown)).snapshot, paddles, score, status });

    const { picture } = viewpoint;
    if (!side) return picture;
    const own = game.paddles[side].yAfter(progress * SECONDS_PER_TICK, quantise(this.human.intent(game)));
    return { ...picture, paddles: { ...picture.paddles, [side]: own } };
  }
}
