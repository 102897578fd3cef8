import { deflateSync, strToU8 } from 'fflate';
import type { EncodedReplay, ReplayCodec, ReplayDetails } from '../../application/replay/ReplayCodec.ts';
import { planFingerprint } from '../../domain/arena/index.ts';
import { fingerprint, ScoreBoard } from '../../domain/game/index.ts';
import type { Replay, ReplayContents } from '../../domain/replay/index.ts';
import { parsePlan } from '../schemas/parsePlan.ts';
import { parseRules } from '../schemas/parseRules.ts';
import { replayFromBase64, replayToBase64 } from './replayBase64.ts';
import { checkFileSize } from './replayEnvelope.ts';
import { readReplay, readSummary, writeReplay } from './replayFile.ts';

/** Adapter: gives the application the .pong format. */
export class PongFileCodec implements ReplayCodec {
  /** A decoded replay keeps the bytes that it came from, so its id stays the same when the encoder changes. */
  readonly #files = new WeakMap<Replay, EncodedReplay>();
  readonly checkSize = checkFileSize;

  encode(replay: Replay): EncodedReplay {
    if (!this.#files.has(replay)) this.#remember(replay, writeReplay(replay));
    return this.#files.get(replay)!;
  }

  decode(file: ArrayBuffer | string): Replay {
    const bytes = new Uint8Array(typeof file === 'string' ? replayFromBase64(file) : file);
    const replay = readReplay(bytes);
    this.#remember(replay, bytes);
    return replay;
  }

  detailsOf({ file, score }: ReplayContents): ReplayDetails {
    try {
      const { rules, arena, online } = readSummary(replayFromBase64(file));
      const scoreBoard = new ScoreBoard(parseRules(rules));
      scoreBoard.restore(score);
      return {
        arena: arena === undefined ? undefined : planFingerprint(parsePlan(arena)),
        online,
        isUnfinished: !scoreBoard.winner(),
      };
    } catch {
      // A damaged file is still listed. Opening it tells the player what is wrong.
      return {};
    }
  }

  isMostlyArena(replay: Replay): boolean {
    const arenaBytes = deflateSync(strToU8(JSON.stringify(replay.recording.arena?.plan ?? null))).length;
    return arenaBytes > this.encode(replay).bytes.length / 2;
  }

  #remember(replay: Replay, bytes: Uint8Array<ArrayBuffer>): void {
    const id = `${replay.recording.seed}-${fingerprint(bytes)}`;
    this.#files.set(replay, { id, bytes, text: replayToBase64(bytes) });
  }
}
