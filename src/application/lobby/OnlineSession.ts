import { computed, signal } from '@preact/signals-core';
import { Status, type Player } from '../../domain/game/index.ts';
import type { OnlineGameFactory, RoomView } from '../../domain/lobby/index.ts';
import { perSide } from '../../domain/shared/index.ts';
import { Match } from '../game/Match.ts';
import type { HumanControls } from '../input/HumanControls.ts';
import type { Router } from '../navigation/Router.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { ScreenCommands, Session } from '../session/Session.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { LiveMatch } from './ClientNetcode.ts';
import type { Lobby } from './Lobby.ts';
import { OnlineMatchRunner } from './OnlineMatchRunner.ts';
import type { RoomClient } from './RoomClient.ts';

const SPECTATOR: Player = { intent: () => 0 };

/** How long the result waits for the last point to be drawn. */
const MAX_RESULT_DELAY_MS = 1000;

/** Session: online play. It keeps the court and the screen in step with the room that the player is in. */
export class OnlineSession implements Session {
  readonly screens = ['onlineMatch', 'room'] as const;

  readonly #match = signal<Match | undefined>(undefined);
  readonly #isLeaving = signal(false);
  #client: RoomClient | undefined;
  #runner: OnlineMatchRunner | undefined;
  /** Identifies the static court behind the room's screen, so that it is built only when it changes. */
  #backdropKey = '';

  constructor(
    current: CurrentSession,
    private readonly lobby: Lobby,
    private readonly router: Router,
    private readonly humans: HumanControls,
    private readonly games: OnlineGameFactory,
  ) {
    current.add(this);
    router.onHide('onlineMatch', () => (this.#isLeaving.value = false));
    router.guardBack('onlineMatch', () => this.toggleLeaving());
    computed(() => {
      const { client } = lobby;
      return client && [router.screen, client.room, client.replay, liveMatchIn(client), this.#isLastPointDue(client)];
    }).subscribe(() => this.#followRoom());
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
    const { lobby, router } = this;
    if (router.screen === 'room') return { serve: () => lobby.client?.toggleReady(), back: () => router.goBack() };
    return { menu: 'none', pause: () => this.toggleLeaving(), back: () => this.isLeaving && router.reset() };
  }

  runFrame(): void {
    this.#runner?.runFrame();
    if (this.match?.status === Status.GameOver) this.#followRoom();
  }

  toggleLeaving(): void {
    this.#isLeaving.value = !this.isLeaving;
  }

  #followRoom(): void {
    const [{ client }, { router }] = [this.lobby, this];
    if (client !== this.#client) this.#show(undefined, undefined, '');
    this.#client = client;
    if (!client || !router.find('room')) return;
    const live = liveMatchIn(client);
    if (live) return client.replay ? undefined : this.#showMatch(client, client.room!, live);
    if (this.#isLastPointDue(client)) return;
    if (router.screen === 'onlineMatch') router.goBack();
    if (client.room && router.screen === 'room') this.#showBackdrop(client, client.room);
  }

  #isLastPointDue(client: RoomClient): boolean {
    const { room, replay } = client;
    if (room?.result?.how !== 'played' || !replay || this.#runner?.live.game.status !== Status.Playing) return false;
    return client.now - replay.receivedAt < MAX_RESULT_DELAY_MS;
  }

  /** The server does not wait, so the match replaces whatever screen is over the room's. */
  #showMatch(client: RoomClient, room: RoomView, live: LiveMatch): void {
    if (this.#runner?.live !== live) {
      const setup = setupOf(room);
      const playerOn = this.humans.playersFor(setup);
      const runner = new OnlineMatchRunner(setup, client, live, room.you ? playerOn(room.you) : SPECTATOR);
      this.#show(runner.match, runner, '');
    }
    if (this.router.screen === 'onlineMatch') return;
    this.router.goTo('room');
    this.router.goTo('onlineMatch');
  }

  /** The court shows how the last match ended, until the host chooses other terms. */
  #showBackdrop({ replay }: RoomClient, room: RoomView): void {
    const { result, terms } = room;
    const ended = result && JSON.stringify(replay?.terms) === JSON.stringify(terms) ? replay?.recording : undefined;
    const setup = ended ? setupOf({ ...room, you: room.playedAs }, result?.names) : setupOf(room);
    const key = JSON.stringify([setup, ended?.seed]);
    const live = this.#runner?.live;
    const isShowingEnd = live?.game.status === Status.GameOver && live.seed === ended?.seed;
    if (isShowingEnd || key === this.#backdropKey) return;
    this.#show(new Match(setup, ended ? ended.gameAt(ended.ticks) : this.games.create(terms, 0)), undefined, key);
  }

  #show(match: Match | undefined, runner: OnlineMatchRunner | undefined, backdropKey: string): void {
    this.#runner = runner;
    this.#backdropKey = backdropKey;
    this.#match.value = match;
  }
}

function liveMatchIn({ room, netcode, disconnectReason }: RoomClient): LiveMatch | undefined {
  return room?.isPlaying && !room.result && !disconnectReason ? netcode.match : undefined;
}

function setupOf({ terms, you, seats }: RoomView, names = perSide((side) => seats[side]?.name ?? '')): MatchSetup {
  return { ...terms, ...perSide((side) => (side === you ? 'human' : 'remote')), names };
}
