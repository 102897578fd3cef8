import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { fingerprint, PRESET_NAMES } from '../../domain/game/index.ts';
import { replaysToDrop, type Replay } from '../../domain/replay/index.ts';
import { replayFromBase64, replayToBase64 } from '../../infrastructure/codecs/replayBase64.ts';
import { readReplay, writeReplay } from '../../infrastructure/codecs/replayFile.ts';
import type { Notices } from '../notices/Notices.ts';
import { JsonFormat, UnreadableText } from '../storage/JsonFormat.ts';
import type { TransactionalStore } from '../storage/KeyValueStore.ts';
import type { Clock } from './Clock.ts';
import { setupOf } from './setupOf.ts';

const PREFIX = 'replay ';

const NOT_SAVED = 'Replays cannot be saved: storage is blocked or full. Share one to keep it as a file or a link.';

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const Entry = v.object({
  id: v.string(),
  savedAt: Time,
  isKept: v.boolean(),
  unstarredAt: v.optional(Time),
  players: v.object({ left: v.string(), right: v.string() }),
  score: v.object({ left: v.number(), right: v.number() }),
  rules: v.picklist(PRESET_NAMES),
  ticks: v.number(),
  file: v.string(),
});

export type LibraryEntry = v.InferOutput<typeof Entry>;

interface Written {
  readonly id: string;
  readonly file: Uint8Array<ArrayBuffer>;
}

const format = new JsonFormat<LibraryEntry | undefined>('replay', 1, Entry, undefined, 12_000_000);

/**
 * The player's replays. Each is stored by itself, so no tab and no damaged entry can cost the others.
 * Each change tells its caller whether it was stored, and warns the player if not.
 */
export class ReplayLibrary {
  readonly #written = new WeakMap<Replay, Written>();
  readonly #entries = signal<readonly LibraryEntry[]>([]);

  constructor(
    private readonly store: TransactionalStore,
    private readonly notices: Notices,
    private readonly clock: Clock,
  ) {}

  /** The newest first. */
  get entries(): readonly LibraryEntry[] {
    return this.#entries.value;
  }

  isKept(replay: Replay): boolean {
    return this.#entries.value.some(({ id, isKept }) => isKept && id === this.#write(replay).id);
  }

  fileOf(replay: Replay): Uint8Array<ArrayBuffer> {
    return this.#write(replay).file;
  }

  replayIn(entry: LibraryEntry): Replay {
    return readReplay(replayFromBase64(entry.file));
  }

  async load(): Promise<void> {
    await this.#store(async () => undefined);
  }

  /** With `isKept` left out, a replay that is there already stays as it was. */
  save(replay: Replay, isKept?: boolean): Promise<boolean> {
    return this.#store(async () => {
      await this.#put(this.#entryFor(replay), isKept);
      if (isKept === undefined) await this.#dropOldest();
    });
  }

  /** Gives the number that were stored. However many there are, the library is read again only once. */
  async keepAll(replays: readonly Replay[]): Promise<number> {
    let stored = 0;
    await this.#store(async () => {
      const puts = await Promise.allSettled(replays.map((replay) => this.#put(this.#entryFor(replay), true)));
      stored = puts.filter(({ status }) => status === 'fulfilled').length;
      if (stored < replays.length) this.notices.warn(NOT_SAVED);
    });
    return stored;
  }

  /** This also puts a deleted entry back. */
  keep(entry: LibraryEntry, isKept: boolean): Promise<boolean> {
    return this.#store(() => this.#put(entry, isKept));
  }

  /** A kept replay is never deleted, even if another tab kept it a moment ago. */
  async delete({ id }: LibraryEntry): Promise<boolean> {
    const failure = 'That replay could not be deleted: storage is blocked or full.';
    const isStored = await this.#store(() => this.#deleteUnlessKept(id), failure);
    return isStored && !this.#entries.value.some((entry) => entry.id === id);
  }

  #entryFor(replay: Replay): LibraryEntry {
    const { recording, score, ticks } = replay;
    const { id, file } = this.#write(replay);
    const summary = { players: recording.players, score, ticks, rules: setupOf(recording).rules };
    return { id, savedAt: this.clock.now(), isKept: false, ...summary, file: replayToBase64(file) };
  }

  /** A replay never changes, so it is packed only once. */
  #write(replay: Replay): Written {
    if (!this.#written.has(replay)) {
      const file = writeReplay(replay);
      this.#written.set(replay, { id: `${replay.recording.seed}-${fingerprint(file)}`, file });
    }
    return this.#written.get(replay)!;
  }

  async #put(entry: LibraryEntry, isKept: boolean | undefined): Promise<void> {
    await this.store.update(PREFIX + entry.id, (text) => {
      const stored = readUnlessDamaged(text) ?? entry;
      const unstarredAt = stored.isKept && isKept === false ? this.clock.now() : stored.unstarredAt;
      return format.write({ ...stored, isKept: isKept ?? stored.isKept, unstarredAt });
    });
    this.store.protect();
  }

  async #dropOldest(): Promise<void> {
    await Promise.all(replaysToDrop(await this.#readAll()).map(({ id }) => this.#deleteUnlessKept(id)));
  }

  #deleteUnlessKept(id: string): Promise<void> {
    return this.store.removeIf(PREFIX + id, (text) => !format.read(text)?.isKept);
  }

  async #readAll(): Promise<LibraryEntry[]> {
    const entries = (await this.store.readAll(PREFIX)).flatMap((text) => {
      try {
        return format.read(text) ?? [];
      } catch {
        this.notices.post('A saved replay is damaged or from a newer version. It is left as it is, and not listed.');
        return [];
      }
    });
    return entries.toSorted((a, b) => b.savedAt - a.savedAt);
  }

  async #store(change: () => Promise<void>, failure = NOT_SAVED): Promise<boolean> {
    try {
      await change();
      this.#entries.value = await this.#readAll();
      return true;
    } catch {
      this.notices.warn(failure);
      return false;
    }
  }
}

/** An entry's key comes from its file, so a good copy of that file may take a damaged entry's place. */
function readUnlessDamaged(text: string | undefined): LibraryEntry | undefined {
  try {
    return format.read(text);
  } catch (error) {
    if (error instanceof UnreadableText) return undefined;
    throw error;
  }
}
