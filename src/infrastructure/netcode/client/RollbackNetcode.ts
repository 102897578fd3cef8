import { signal } from '@preact/signals-core';
import type { ClientNetcode } from '../../../application/lobby/ClientNetcode.ts';
import type { NetcodeMessage, ReplayMessage, ToServer } from '../../../application/lobby/messages.ts';
import { arenaOf } from '../../../domain/arena/index.ts';
import type { OnlineGameFactory } from '../../../domain/lobby/index.ts';
import { Recording } from '../../../domain/replay/index.ts';
import { opposite, perSide, type Side } from '../../../domain/shared/index.ts';
import { unpackIntents } from '../../codecs/wireMessages.ts';
import { PredictedMatch } from './PredictedMatch.ts';
import { SyncedClock } from './SyncedClock.ts';

/** Keeps one client's clock in step with the server's, and predicts each match that the server starts. */
export class RollbackNetcode implements ClientNetcode {
  readonly clock = new SyncedClock();

  readonly #match = signal<PredictedMatch | undefined>(undefined);
  readonly #pingMs = signal<number | undefined>(undefined);

  constructor(
    private readonly games: OnlineGameFactory,
    private readonly send: (message: ToServer) => void,
    private readonly maxDelayTicks?: number,
  ) {}

  get match(): PredictedMatch | undefined {
    return this.#match.value;
  }

  get pingMs(): number | undefined {
    return this.#pingMs.value;
  }

  receive(message: NetcodeMessage, side: Side | undefined, now: number): void {
    if (message.type === 'intents') return this.match?.receiveIntents(message);
    if (message.type === 'pong') {
      this.clock.receivePong(message.sentAt, message.clock, now);
      this.#pingMs.value = Math.round(this.clock.medianRoundTripMs);
      return this.match?.verify(message.checksum);
    }

    const { seed, terms } = message;
    let { match } = this;
    if (match?.seed !== seed)
      match = new PredictedMatch(seed, this.games.create(terms, seed), side, this.clock, this.send, this.maxDelayTicks);
    match.receiveSync(message, now);
    this.#match.value = match;
  }

  recordingOf({ terms, seed, result, packedIntents }: ReplayMessage): Recording {
    const game = this.games.create(terms, seed);
    const players = perSide((side) => result.names[side] || 'human');
    const online = { forfeitedBy: result.how === 'forfeit' ? opposite(result.winner) : undefined };
    return new Recording(game.rules, seed, players, arenaOf(game), unpackIntents(packedIntents), { online });
  }
}
