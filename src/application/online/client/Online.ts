import { Status } from '../../../domain/game/Status.ts';
import { perSide, type PerSide, type Side } from '../../../domain/geometry/Side.ts';
import type { Player } from '../../../domain/loop/Player.ts';
import { Signal, type Disconnect } from '../../../domain/signal/Signal.ts';
import type { Arenas } from '../../arenas/Arenas.ts';
import type { Humans } from '../../controls/Humans.ts';
import { Match } from '../../match/Match.ts';
import type { MatchHost } from '../../match/MatchHost.ts';
import type { MatchSetup } from '../../match/MatchSetup.ts';
import { Replay } from '../../replay/Replay.ts';
import type { ScreenFlow } from '../../screens/ScreenFlow.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { RoomView, Terms } from '../protocol/messages.ts';
import { Guest, type JoinOptions } from './Guest.ts';
import { isSeekingRival } from './isSeekingRival.ts';
import type { Nickname } from './Nickname.ts';
import { OnlineMatch } from './OnlineMatch.ts';
import { reclaimSeat } from './reclaimSeat.ts';
import type { Tickets } from './Tickets.ts';
import type { Timers } from './Timers.ts';
import type { Transport } from './Transport.ts';
import type { Visibility } from './Visibility.ts';

const STILL: Player = { intent: () => 0 };

/** The referee's last point is given this long to reach the screen before the result covers it. */
const LAST_POINT_MS = 1000;

/** Playing online, as the player meets it: keeps the screen and the court in step with the room. */
export class Online {
  readonly changed = new Signal();
  #isAvailable: boolean | undefined;
  #guest: Guest | undefined;
  #match: Match | undefined;
  #pictured = '';
  /** The host's own last choice, which the server's echo may be a moment behind. */
  #proposed: Terms | undefined;
  #endedAt: number | undefined;
  #stopReclaiming: Disconnect | undefined;
  readonly #arenaNamed: ArenaNamed = (name) => this.arenas.find(name)?.open();

  constructor(
    private readonly transport: Transport,
    private readonly tickets: Tickets,
    private readonly timers: Timers,
    private readonly visibility: Visibility,
    private readonly nickname: Nickname,
    private readonly host: MatchHost,
    private readonly screens: ScreenFlow,
    private readonly humans: Humans,
    private readonly arenas: Arenas,
  ) {
    const followScreen = (): void => {
      if (!screens.cameBy('room')) this.#leave();
      if (screens.current === 'online') void this.#lookForServer();
    };
    screens.changed.connect(followScreen);
    followScreen();
    host.ticked.connect(({ game }) => game.status === Status.GameOver && this.#followRoom());

    // A seat that moved to another tab comes back when this tab is shown again, or when that tab takes the other seat.
    visibility.changed.connect(() => {
      this.#guest?.ping();
      if (!visibility.isHidden && this.#guest?.farewell === 'replaced') this.rejoin();
      else this.#followRoom();
    });
    tickets.keptByOtherTab.connect((code, token) => {
      const guest = this.#guest;
      if (guest?.farewell === 'replaced' && code === guest.code && token !== guest.room?.token) this.rejoin();
    });
  }

  /** Undefined while it is being found out. */
  get isAvailable(): boolean | undefined {
    return this.#isAvailable;
  }

  get guest(): Guest | undefined {
    return this.#guest;
  }

  get proposed(): Terms | undefined {
    return this.#proposed;
  }

  /** Into "new", into "quick", or into the room with that code. */
  enter(room: string, options?: JoinOptions): void {
    this.#leave();
    this.#guest = this.#join(room, options);
    this.screens.changeTo('room');
    this.changed.emit();
  }

  /** Takes the seat back from another tab, or as a second player leaves it to that tab. */
  rejoin(options?: { asSecondPlayer: boolean }): void {
    const guest = this.#guest;
    if (guest?.code === undefined) return;
    guest.disconnect();
    this.enter(guest.code, options);
    this.#guest!.hasSeatOfOtherTab = !options?.asSecondPlayer;
  }

  tryAgain(): void {
    if (this.#guest) this.enter(this.#guest.code ?? this.#guest.requestedRoom);
  }

  rename(name: string): void {
    void this.nickname.change(() => name);
    this.#guest?.send({ type: 'name', name });
  }

  propose(terms: Terms): void {
    this.#proposed = terms;
    this.#guest?.send({ type: 'terms', terms });
    this.changed.emit();
  }

  toggleReady(): void {
    const room = this.#guest?.room;
    if (room?.you) this.#guest?.send({ type: room.seats[room.you]?.isReady ? 'unready' : 'ready' });
  }

  /** Goes on from one's own result to the match that others have started since. */
  watch(): void {
    this.#guest?.send({ type: 'watch' });
  }

  async #lookForServer(): Promise<void> {
    this.#isAvailable = await this.transport.isAvailable();
    this.changed.emit();
  }

  #join(room: string, options?: JoinOptions): Guest {
    const { transport, tickets, timers, visibility } = this;
    const has = { transport, tickets, timers, visibility, arenaNamed: this.#arenaNamed };
    const guest = new Guest(has, room, this.nickname.value, options);
    guest.changed.connect(() => this.#followRoom());
    guest.recorded.connect((recording) => this.host.recorded.emit(recording));
    return guest;
  }

  /** A tab in view takes its seat back once the tab that took it is closed or hidden. */
  #reclaimSeatIn(code: string): void {
    const join = (): Guest | undefined =>
      this.visibility.isHidden ? undefined : this.#join(code, { onlyIfUnused: true });
    this.#stopReclaiming ??= reclaimSeat(this.timers, join, (guest) => {
      this.#leave();
      this.#guest = guest;
      this.#followRoom();
    });
  }

  #leave(): void {
    const guest = this.#guest;
    if (!guest) return;
    this.#stopReclaiming?.();
    this.#guest = this.#stopReclaiming = undefined;
    guest.leave();
    if (this.host.match === this.#match) this.host.show(undefined);
    [this.#match, this.#pictured] = [undefined, ''];
    this.changed.emit();
  }

  #followRoom(): void {
    const guest = this.#guest;
    // A hidden tab waits to ask, or a stranger would be paired with somebody who is away.
    if (guest && needsNewQuickRoom(guest) && !this.visibility.isHidden) return this.enter('quick');
    if (guest?.farewell === 'replaced') this.#reclaimSeatIn(guest.code!);
    if (!guest?.isConnected || guest.room?.isPlaying) this.#proposed = undefined;
    const room = guest?.room;
    if (room?.isPlaying && !room.result && guest?.play && !guest.farewell) this.#showMatch(guest, room);
    else if (guest && !this.#isLastPointComing(guest)) this.#showRoom(guest);
    this.changed.emit();
  }

  #isLastPointComing({ room }: Guest): boolean {
    if (room?.result?.how !== 'played') return false;
    this.#endedAt ??= this.timers.now();
    return this.#match?.game.status === Status.Playing && this.timers.now() - this.#endedAt < LAST_POINT_MS;
  }

  /** The referee does not wait, so no other screen can be stayed on. */
  #showMatch(guest: Guest, room: RoomView): void {
    const play = guest.play!;
    if (guest.recording) return;
    if (!(this.#match instanceof OnlineMatch && this.#match.netPlay === play)) {
      const setup = setupOfSeats(room);
      const seat = this.humans.seat(setup, play.rollback.game.rules.court);
      this.#match = new OnlineMatch(setup, guest, play, room.you ? seat(room.you) : STILL);
      [this.#endedAt, this.#pictured] = [undefined, ''];
    }
    if (this.screens.current !== 'onlineMatch')
      for (const screen of ['room', 'onlineMatch'] as const) this.screens.changeTo(screen);
    if (this.host.match !== this.#match) this.host.show(this.#match);
  }

  /** The court shows where the result's match ended, until other terms are on offer. */
  #showRoom({ room, recording, recordedTerms }: Guest): void {
    if (this.screens.current === 'onlineMatch') this.screens.goBack();
    if (!room || this.screens.current !== 'room') return;

    const { result } = room;
    const hasSameTerms = JSON.stringify(recordedTerms) === JSON.stringify(room.terms);
    const ended = result && hasSameTerms ? recording : undefined;
    const setup = result && ended ? setupOf(room.terms, room.playedAs, result.names) : setupOfSeats(room);
    const pictured = JSON.stringify([setup, ended?.seed]);
    if (pictured === this.#pictured) return;
    this.#pictured = pictured;
    const live = this.#match instanceof OnlineMatch ? this.#match : undefined;
    const hasShownLastPoint = live?.netPlay.seed === ended?.seed && live?.game.status === Status.GameOver;
    if (hasShownLastPoint) return;

    const game = ended ? new Replay(ended).gameAt(ended.ticks) : gameFor(room.terms, 0, this.#arenaNamed);
    this.#match = new Match('online', setup, game, { left: STILL, right: STILL });
    this.host.show(this.#match);
  }
}

/** The server merges rooms in which one stranger waits, and closes one whose stranger was cut off. */
function needsNewQuickRoom({ farewell, room }: Guest): boolean {
  return farewell === 'moved' || (farewell === 'gone' && room !== undefined && isSeekingRival(room));
}

function setupOfSeats({ terms, you, seats }: RoomView): MatchSetup {
  const names = perSide((side) => seats[side]?.name ?? '');
  return setupOf(terms, you, names);
}

function setupOf(terms: Terms, you: Side | undefined, names: PerSide<string>): MatchSetup {
  return { ...terms, ...perSide((side) => (side === you ? 'human' : 'remote')), names };
}
