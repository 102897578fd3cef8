import { Status } from '../../../domain/game/Status.ts';
import { perSide } from '../../../domain/geometry/Side.ts';
import type { Player } from '../../../domain/loop/Player.ts';
import { Signal } from '../../../domain/signal/Signal.ts';
import type { Arenas } from '../../arenas/Arenas.ts';
import type { Humans } from '../../controls/Humans.ts';
import { Match } from '../../match/Match.ts';
import type { MatchHost } from '../../match/MatchHost.ts';
import type { MatchSetup } from '../../match/MatchSetup.ts';
import type { Recording } from '../../replay/Recording.ts';
import type { ScreenFlow } from '../../screens/ScreenFlow.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { RoomView, Terms } from '../protocol/messages.ts';
import { Guest } from './Guest.ts';
import type { Nickname } from './Nickname.ts';
import { OnlineMatch } from './OnlineMatch.ts';
import type { Tickets } from './Tickets.ts';
import type { Timers } from './Timers.ts';
import type { Transport } from './Transport.ts';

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
  #kept: Recording | undefined;
  readonly #arenaNamed: ArenaNamed = (name) => this.arenas.find(name)?.open();

  constructor(
    private readonly transport: Transport,
    private readonly tickets: Tickets,
    private readonly timers: Timers,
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
  enter(room: string): void {
    const { transport, tickets, timers } = this;
    this.#leave();
    this.#guest = new Guest({ transport, tickets, timers, arenaNamed: this.#arenaNamed }, room, this.nickname.value);
    this.#guest.changed.connect(() => this.#followRoom());
    this.screens.changeTo('room');
    this.changed.emit();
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

  ready(): void {
    this.#guest?.send({ type: 'ready' });
  }

  async #lookForServer(): Promise<void> {
    this.#isAvailable = await this.transport.isAvailable();
    this.changed.emit();
  }

  #leave(): void {
    const guest = this.#guest;
    if (!guest) return;
    this.#guest = undefined;
    guest.leave();
    if (this.host.match === this.#match) this.host.show(undefined);
    [this.#match, this.#pictured] = [undefined, ''];
    this.changed.emit();
  }

  #followRoom(): void {
    const guest = this.#guest;
    if (guest?.farewell === 'moved') return this.enter('quick');
    if (!guest?.isConnected || guest.room?.isPlaying) this.#proposed = undefined;
    if (guest?.room?.isPlaying && guest.play && !guest.farewell) this.#showMatch(guest, guest.room);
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
      const setup = setupOf(room);
      const seat = this.humans.seat(setup, play.rollback.game.rules.court);
      this.#match = new OnlineMatch(setup, guest, play, room.you ? seat(room.you) : STILL);
      [this.#endedAt, this.#pictured] = [undefined, ''];
    }
    if (this.screens.current !== 'onlineMatch')
      for (const screen of ['room', 'onlineMatch'] as const) this.screens.changeTo(screen);
    if (this.host.match !== this.#match) this.host.show(this.#match);
  }

  /** Between matches the court shows the terms that are on offer. */
  #showRoom({ room, recording }: Guest): void {
    if (this.screens.current === 'onlineMatch') this.screens.goBack();
    if (recording && recording !== this.#kept && this.#match instanceof OnlineMatch && room?.you)
      this.host.recorded.emit(recording);
    this.#kept = recording;

    if (!room || this.screens.current !== 'room') return;
    const pictured = JSON.stringify(setupOf(room));
    if (pictured === this.#pictured) return;
    const isResultShown = room.result && this.#match instanceof OnlineMatch && this.#pictured === '';
    this.#pictured = pictured;
    if (isResultShown) return;
    this.#match = new Match(
      'online',
      setupOf(room),
      gameFor(room.terms, 0, this.#arenaNamed),
      perSide(() => STILL),
    );
    this.host.show(this.#match);
  }
}

function setupOf({ terms, seats, you }: RoomView): MatchSetup {
  return {
    ...terms,
    ...perSide((side) => (side === you ? 'human' : 'remote')),
    names: perSide((side) => seats[side]?.name ?? ''),
  };
}
