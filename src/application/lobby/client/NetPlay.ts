import { quantise, type Game, type GameEvent, type Intent, type Player } from '../../../domain/game/index.ts';
import { SIDES, Signal, type Side } from '../../../domain/shared/index.ts';
import type { ConfirmedIntents, PongMessage, SyncMessage, ToServer } from '../messages.ts';
import { EventDeduplicator } from './EventDeduplicator.ts';
import { RemoteInterpolation } from './RemoteInterpolation.ts';
import { Rollback } from './Rollback.ts';
import type { SharedClock } from './SharedClock.ts';

/** A change of intent is sent within the first, and an intent that is only being held within the second. */
const CHANGE_TICKS = 4;
const HELD_TICKS = 12;

/** After a long frame, what the player is doing now counts only for its last few ticks. */
const FRESH_TICKS = 12;

/** One client's part in one match. */
export class NetPlay {
  readonly healed = new Signal();
  readonly rollback: Rollback;
  readonly interpolation: RemoteInterpolation;
  readonly deduplicator: EventDeduplicator;
  #epoch: number | undefined;
  #startTick = 0;
  #reading: number | undefined;
  #isHealing = false;
  #intent: Intent = 0;
  #lastSent: Intent = 0;
  #outbox: { from: number; intents: Intent[] } = { from: 0, intents: [] };

  constructor(
    readonly seed: number,
    readonly newGame: () => Game,
    side: Side | undefined,
    private readonly clock: SharedClock,
    private readonly send: (message: ToServer) => void,
    maxLag?: number,
  ) {
    this.rollback = new Rollback(newGame, side);
    this.interpolation = new RemoteInterpolation(this.rollback, maxLag);
    this.deduplicator = new EventDeduplicator(this.rollback);
  }

  get isPaused(): boolean {
    return this.#reading === undefined;
  }

  /** Until play begins or goes on. */
  get ticksToWait(): number {
    return Math.max(0, this.#startTick - (this.#reading ?? Infinity));
  }

  /** How far real time has got toward the next tick, from 0 to 1. */
  get progress(): number {
    return Math.max(0, Math.min(1, (this.#reading ?? 0) - this.rollback.present));
  }

  hearSync({ snapshot, lastIntents, epoch, clock }: SyncMessage, now: number): void {
    const isUnderWay = epoch === this.#epoch && !this.isPaused && clock !== undefined;
    this.rollback.restart(snapshot, lastIntents, isUnderWay);
    if (this.#isHealing) this.healed.emit();
    this.#isHealing = false;
    if (isUnderWay) return;

    this.clock.set(clock, now);
    [this.#epoch, this.#startTick, this.#reading] = [epoch, snapshot.tick, this.clock.read(now)];
    this.#outbox = { from: snapshot.tick, intents: [] };
    this.interpolation.moveTo(snapshot.tick);
  }

  hearIntents(intents: ConfirmedIntents): void {
    const { rollback, interpolation } = this;
    const others = SIDES.filter((side) => side !== rollback.side);
    interpolation.smoothing(() => rollback.confirm(intents));
    if (others.every((side) => intents[side].length === 0)) return;

    // A player's changes are passed on as they come, and a spectator's in batches.
    const known = Math.min(...others.map((side) => rollback.knownOf(side)));
    interpolation.noteDelay(rollback.present - known + (rollback.side ? CHANGE_TICKS : HELD_TICKS));
  }

  hearPong({ checksum }: PongMessage): void {
    if (checksum === undefined || checksum === this.rollback.checksum || this.#isHealing) return;
    this.#isHealing = true;
    this.send({ type: 'resync' });
  }

  /** Plays up to the referee's clock, and tells what is newly to be seen and heard. */
  runFrame(now: number, player: Player | undefined): GameEvent[] {
    const { rollback, interpolation } = this;
    this.#reading = this.clock.read(now);
    const due = Math.floor(this.#reading ?? 0);

    while (rollback.present < due && rollback.canAdvance) {
      if (player && due - rollback.present <= FRESH_TICKS) this.#intent = quantise(player.intent(rollback.game));
      if (player) this.#post(rollback.present, this.#intent);
      rollback.advance(this.#intent);
    }
    const { intents } = this.#outbox;
    const hasChanged = intents.some((intent) => intent !== this.#lastSent);
    if (intents.length >= (hasChanged ? CHANGE_TICKS : HELD_TICKS)) this.#flush();

    interpolation.moveTo(rollback.present - 1 + this.progress);
    return this.deduplicator.newsUpTo(this.isPaused ? rollback.present : Math.ceil(interpolation.shown));
  }

  #post(tick: number, intent: Intent): void {
    const { from, intents } = this.#outbox;
    if (from + intents.length !== tick) this.#outbox = { from: tick, intents: [] };
    this.#outbox.intents.push(intent);
  }

  #flush(): void {
    const { from, intents } = this.#outbox;
    this.send({ type: 'intents', epoch: this.#epoch!, from, intents });
    this.#lastSent = intents.at(-1)!;
    this.#outbox = { from: from + intents.length, intents: [] };
  }
}
