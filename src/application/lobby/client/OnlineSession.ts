import { signal } from '@preact/signals-core';
import { Status, type Player } from '../../../domain/game/index.ts';
import { isSeekingRival, OnlineGameFactory, type RoomView, type Terms } from '../../../domain/lobby/index.ts';
import { Replay, type Recording } from '../../../domain/replay/index.ts';
import { perSide, Signal, type Disconnect, type PerSide, type Side } from '../../../domain/shared/index.ts';
import { Match } from '../../game/Match.ts';
import type { HumanControls } from '../../input/HumanControls.ts';
import type { Router } from '../../navigation/Router.ts';
import type { CurrentSession } from '../../session/CurrentSession.ts';
import type { ScreenCommands, Session } from '../../session/Session.ts';
import type { MatchSetup } from '../../setup/MatchSetup.ts';
import type { Nickname } from './Nickname.ts';
import { OnlineMatchRunner } from './OnlineMatchRunner.ts';
import { reclaimSeat } from './reclaimSeat.ts';
import { RoomClient, type JoinOptions } from './RoomClient.ts';
import type { SeatTokenStore } from './SeatTokenStore.ts';
import type { Timers } from './Timers.ts';
import type { Transport } from './Transport.ts';
import type { Visibility } from './Visibility.ts';

const STILL: Player = { intent: () => 0 };

/** The referee's last point is given this long to reach the screen before the result covers it. */
const LAST_POINT_MS = 1000;

/** Playing online, as the player meets it: keeps the screen and the court in step with the room. */
export class OnlineSession implements Session {
  readonly screens = ['onlineMatch', 'room'] as const;
  /** Emitted when a match that this player took part in has ended. */
  readonly recorded = new Signal<[recording: Recording]>();
  readonly #revision = signal(0);
  readonly #isLeaving = signal(false);
  #isAvailable: boolean | undefined;
  #client: RoomClient | undefined;
  #runner: OnlineMatchRunner | undefined;
  readonly #match = signal<Match | undefined>(undefined);
  #pictured = '';
  /** The host's own last choice, which the server's echo may be a moment behind. */
  #proposed: Terms | undefined;
  #endedAt: number | undefined;
  #stopReclaiming: Disconnect | undefined;
  readonly #games = new OnlineGameFactory();

  constructor(
    private readonly transport: Transport,
    private readonly seatTokens: SeatTokenStore,
    private readonly timers: Timers,
    private readonly visibility: Visibility,
    private readonly nickname: Nickname,
    current: CurrentSession,
    private readonly router: Router,
    private readonly humans: HumanControls,
  ) {
    current.add(this);
    router.onClose(['room'], () => this.#leave());
    router.onShow('online', () => this.#lookForServer());
    router.onShow('room', () => {
      const linked = router.find('room')?.room;
      if (!this.#client && linked) this.enter(linked);
    });
    router.onHide('onlineMatch', () => (this.#isLeaving.value = false));
    router.guardBack('onlineMatch', () => this.toggleLeaving());
    // A seat that moved to another tab comes back when this tab is shown again, or when that tab takes the other seat.
    visibility.changed.connect(() => {
      this.#client?.ping();
      if (!visibility.isHidden && this.#client?.disconnectReason === 'replaced') this.rejoin();
      else this.#followRoom();
    });
    seatTokens.keptByOtherTab.connect((code, token) => {
      const client = this.#client;
      if (client?.disconnectReason === 'replaced' && code === client.code && token !== client.room?.token)
        this.rejoin();
    });
  }

  get match(): Match | undefined {
    return this.#match.value;
  }

  /** The player is being asked whether to leave the match. */
  get isLeaving(): boolean {
    return this.#isLeaving.value;
  }

  /** A gamepad cannot reach a button while its stick is steering, so Back answers the question about leaving. */
  get commands(): ScreenCommands {
    if (this.router.screen === 'room') return { serve: () => this.toggleReady(), back: () => this.router.goBack() };
    return { menu: 'none', pause: () => this.toggleLeaving(), back: () => this.isLeaving && this.router.reset() };
  }

  runFrame(): void {
    this.#runner?.runFrame();
    if (this.match?.status === Status.GameOver) this.#followRoom();
  }

  toggleLeaving(): void {
    this.#isLeaving.value = !this.isLeaving;
  }

  /** Undefined while it is being found out. */
  get isAvailable(): boolean | undefined {
    return this.#revision.value ? this.#isAvailable : undefined;
  }

  get client(): RoomClient | undefined {
    return this.#revision.value ? this.#client : undefined;
  }

  get proposed(): Terms | undefined {
    return this.#proposed;
  }

  /** Into "new", into "quick", or into the room with that code. */
  enter(room: string, options?: JoinOptions): void {
    this.#leave();
    this.#client = this.#join(room, options);
    this.router.goTo('room');
    this.#revision.value = this.#revision.peek() + 1;
  }

  /** Takes the seat back from another tab, or as a second player leaves it to that tab. */
  rejoin(options?: { asSecondPlayer: boolean }): void {
    const client = this.#client;
    if (client?.code === undefined) return;
    client.disconnect();
    this.enter(client.code, options);
    this.#client!.hasSeatOfOtherTab = !options?.asSecondPlayer;
  }

  tryAgain(): void {
    if (this.#client) this.enter(this.#client.code ?? this.#client.requestedRoom);
  }

  rename(name: string): void {
    void this.nickname.change(() => name);
    this.#client?.send({ type: 'name', name });
  }

  propose(terms: Terms): void {
    this.#proposed = terms;
    this.#client?.send({ type: 'terms', terms });
    this.#revision.value = this.#revision.peek() + 1;
  }

  toggleReady(): void {
    const room = this.#client?.room;
    if (room?.you) this.#client?.send({ type: room.seats[room.you]?.isReady ? 'unready' : 'ready' });
  }

  /** Goes on from one's own result to the match that others have started since. */
  watch(): void {
    this.#client?.send({ type: 'watch' });
  }

  async #lookForServer(): Promise<void> {
    this.#isAvailable = await this.transport.isAvailable();
    this.#revision.value = this.#revision.peek() + 1;
  }

  #join(room: string, options?: JoinOptions): RoomClient {
    const { transport, seatTokens, timers, visibility } = this;
    const has = { transport, seatTokens, timers, visibility, games: this.#games };
    const client = new RoomClient(has, room, this.nickname.value, options);
    client.changed.connect(() => this.#followRoom());
    client.recorded.connect((recording) => this.recorded.emit(recording));
    return client;
  }

  /** A tab in view takes its seat back once the tab that took it is closed or hidden. */
  #reclaimSeatIn(code: string): void {
    const join = (): RoomClient | undefined =>
      this.visibility.isHidden ? undefined : this.#join(code, { onlyIfUnused: true });
    this.#stopReclaiming ??= reclaimSeat(this.timers, join, (client) => {
      this.#leave();
      this.#client = client;
      this.#followRoom();
    });
  }

  #leave(): void {
    const client = this.#client;
    if (!client) return;
    this.#stopReclaiming?.();
    this.#client = this.#stopReclaiming = undefined;
    client.leave();
    [this.#match.value, this.#runner, this.#pictured] = [undefined, undefined, ''];
    this.#revision.value = this.#revision.peek() + 1;
  }

  #followRoom(): void {
    const client = this.#client;
    // A hidden tab waits to ask, or a stranger would be paired with somebody who is away.
    if (client && needsNewQuickRoom(client) && !this.visibility.isHidden) return this.enter('quick');
    if (client?.disconnectReason === 'replaced') this.#reclaimSeatIn(client.code!);
    if (!client?.isConnected || client.room?.isPlaying) this.#proposed = undefined;
    const room = client?.room;
    // Until a stranger comes, a quick match has no room to go back to.
    const code = room && (isSeekingRival(room) ? 'quick' : client.code);
    if (code && code !== this.router.find('room')?.room) this.router.update({ screen: 'room', room: code });
    if (room?.isPlaying && !room.result && client?.play && !client.disconnectReason) this.#showMatch(client, room);
    else if (client && !this.#isLastPointComing(client)) this.#showRoom(client);
    this.#revision.value = this.#revision.peek() + 1;
  }

  #isLastPointComing({ room }: RoomClient): boolean {
    if (room?.result?.how !== 'played') return false;
    this.#endedAt ??= this.timers.now();
    return this.match?.status === Status.Playing && this.timers.now() - this.#endedAt < LAST_POINT_MS;
  }

  /** The referee does not wait, so no other screen can be stayed on. */
  #showMatch(client: RoomClient, room: RoomView): void {
    const play = client.play!;
    if (client.recording) return;
    if (this.#runner?.netPlay !== play) {
      const setup = setupOfSeats(room);
      const seat = this.humans.seat(setup, play.rollback.game.rules.court);
      this.#runner = new OnlineMatchRunner(setup, client, play, room.you ? seat(room.you) : STILL);
      this.#match.value = this.#runner.match;
      [this.#endedAt, this.#pictured] = [undefined, ''];
    }
    if (this.router.screen !== 'onlineMatch')
      for (const screen of ['room', 'onlineMatch'] as const) this.router.goTo(screen);
  }

  /** The court shows where the result's match ended, until other terms are on offer. */
  #showRoom({ room, recording, recordedTerms }: RoomClient): void {
    if (this.router.screen === 'onlineMatch') this.router.goBack();
    if (!room || this.router.screen !== 'room') return;

    const { result } = room;
    const hasSameTerms = JSON.stringify(recordedTerms) === JSON.stringify(room.terms);
    const ended = result && hasSameTerms ? recording : undefined;
    const setup = result && ended ? setupOf(room.terms, room.playedAs, result.names) : setupOfSeats(room);
    const pictured = JSON.stringify([setup, ended?.seed]);
    if (pictured === this.#pictured) return;
    this.#pictured = pictured;
    const live = this.#runner;
    const hasShownLastPoint = live?.netPlay.seed === ended?.seed && live?.match.status === Status.GameOver;
    if (hasShownLastPoint) return;

    const game = ended ? new Replay(ended).gameAt(ended.ticks) : this.#games.create(room.terms, 0);
    [this.#match.value, this.#runner] = [new Match(setup, game), undefined];
  }
}

/** The server merges rooms in which one stranger waits, and closes one whose stranger was cut off. */
function needsNewQuickRoom({ disconnectReason, room }: RoomClient): boolean {
  return disconnectReason === 'moved' || (disconnectReason === 'gone' && room !== undefined && isSeekingRival(room));
}

function setupOfSeats({ terms, you, seats }: RoomView): MatchSetup {
  const names = perSide((side) => seats[side]?.name ?? '');
  return setupOf(terms, you, names);
}

function setupOf(terms: Terms, you: Side | undefined, names: PerSide<string>): MatchSetup {
  return { ...terms, ...perSide((side) => (side === you ? 'human' : 'remote')), names };
}
