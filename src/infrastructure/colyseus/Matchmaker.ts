import { RedisPeers } from '../redis/RedisPeers.ts';
import type { RoomKind, ServerContext } from './HostedRoom.ts';
import { InProcessRooms, NO_SUCH_ROOM, WRONG_VERSION, type MatchmakingAnswer, type Refusal } from './InProcessRooms.ts';
import { CLOSE_CODES } from './protocolCodes.ts';

const MERGE_INTERVAL_MS = 2000;

/** A client retries after this refusal, but not after NO_SUCH_ROOM. */
const UNREACHABLE: Refusal = { code: CLOSE_CODES.roomUnreachable, error: 'the room cannot be reached just now' };

/** What one process asks of another. */
type PeerRequest =
  | { readonly type: 'status' }
  | { readonly type: 'pair' }
  | { readonly type: 'join'; readonly code: string; readonly version: unknown }
  | { readonly type: 'open'; readonly kind: RoomKind; readonly address: string };

interface PeerStatus {
  readonly version: string;
  readonly hasSpace: boolean;
  /** The lowest code of its quick rooms that have one player. */
  readonly waitingRoom?: string;
}

/** Finds a player a room: in this process if it can, and otherwise in another that shares its Redis. */
export class Matchmaker {
  readonly #local: InProcessRooms;
  readonly #peers: RedisPeers<PeerRequest> | undefined;

  constructor(
    private readonly context: ServerContext,
    redisUrl: string | undefined,
  ) {
    this.#local = new InProcessRooms(context);
    if (redisUrl) this.#peers = new RedisPeers(redisUrl, (request) => this.#answerPeer(request), context.log);
  }

  get isRedisDown(): boolean {
    return this.#peers?.isConnected === false;
  }

  async start(): Promise<void> {
    await this.#peers?.connect();
    setInterval(() => void this.#mergeWaitingRooms(), MERGE_INTERVAL_MS).unref();
  }

  /** The room's own process checks the version, since during a deploy it may be older than this one. */
  async join(code: string, version: unknown): Promise<MatchmakingAnswer> {
    const here = await this.#local.join(code, version);
    if (here || !this.#peers) return here ?? NO_SUCH_ROOM;
    const request = { type: 'join', code, version } as const;
    const { replies, isComplete } = await this.#peers.ask<MatchmakingAnswer | undefined>(request, { until: Boolean });
    return [...replies.values()].find(Boolean) ?? (isComplete ? NO_SUCH_ROOM : UNREACHABLE);
  }

  /** A new room, or for a quick match the room of someone who is waiting. */
  async open(kind: RoomKind, version: unknown, address: string): Promise<MatchmakingAnswer> {
    if (version !== this.context.version) return WRONG_VERSION;
    const paired =
      kind === 'quick' &&
      ((await this.#local.pair()) ?? (await this.#askOne((peer) => Boolean(peer.waitingRoom), { type: 'pair' })));
    if (paired) return paired;

    const elsewhere =
      !this.#local.hasSpace && (await this.#askOne((peer) => peer.hasSpace, { type: 'open', kind, address }));
    return elsewhere || this.#local.open(kind, address);
  }

  async #answerPeer(request: PeerRequest): Promise<PeerStatus | MatchmakingAnswer | undefined> {
    const local = this.#local;
    switch (request.type) {
      case 'status':
        return { version: this.context.version, hasSpace: local.hasSpace, waitingRoom: local.waiting[0]?.roomId };
      case 'pair':
        return local.pair();
      case 'join':
        return local.join(request.code, request.version);
      case 'open':
        return local.open(request.kind, request.address);
    }
  }

  /** The id of the first other process that runs this version of the game and passes the test. */
  async #findPeer(test: (peer: PeerStatus) => boolean): Promise<string | undefined> {
    const until = (peer: PeerStatus): boolean => peer.version === this.context.version && test(peer);
    const asked = await this.#peers?.ask({ type: 'status' }, { until });
    return [...(asked?.replies ?? [])].find(([, peer]) => until(peer))?.[0];
  }

  async #askOne(test: (peer: PeerStatus) => boolean, request: PeerRequest): Promise<MatchmakingAnswer | undefined> {
    const to = await this.#findPeer(test);
    return to === undefined ? undefined : (await this.#peers!.ask<MatchmakingAnswer>(request, { to })).replies.get(to);
  }

  /** Two people can end up waiting in two rooms. All but the one with the lowest code are sent to ask again. */
  async #mergeWaitingRooms(): Promise<void> {
    const [first, ...others] = this.#local.waiting;
    for (const room of others) room.moveWaitingPlayer();
    if (!first || others.length > 0) return;
    if (await this.#findPeer(({ waitingRoom }) => waitingRoom !== undefined && waitingRoom < first.roomId))
      first.moveWaitingPlayer();
  }
}
