import { signal } from '@preact/signals-core';
import { MAX_ARENA_NAME_LENGTH, type OwnArena } from '../../domain/arena/index.ts';
import type { ChosenFile, ImportFiles } from '../files/ImportFiles.ts';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { ArenaLibrary } from './ArenaLibrary.ts';
import { findMapAmong, readChosenFiles } from './chosenMapFiles.ts';
import { MapError, type MapReader, type MapReading } from './MapReader.ts';

export interface MapPreview extends MapReading {
  readonly name: string;
  /** The player's arena with the same drawing. */
  readonly duplicate?: OwnArena;
  readonly earlierDraft?: OwnArena;
}

/** Use case: previews a map that the player chose, and saves it as one of their arenas. */
export class ImportMap {
  readonly #preview = signal<MapPreview | undefined>(undefined);
  #isSaving = false;

  constructor(
    private readonly reader: MapReader,
    private readonly library: ArenaLibrary,
    private readonly lastSetup: LastSetup,
    private readonly current: CurrentSession,
    private readonly router: Router,
    private readonly notices: Notices,
    importFiles: ImportFiles,
  ) {
    importFiles.mapReceived.connect((files) => void this.open(files));
  }

  get preview(): MapPreview | undefined {
    return this.#preview.value;
  }

  /** Takes one map, with the tilesets and templates that it names. */
  async open(files: readonly ChosenFile[]): Promise<void> {
    let source = files.length === 1 ? files[0]!.name : 'That map';
    try {
      const contents = await readChosenFiles(files);
      source = findMapAmong(contents, this.reader);
      // A browser gives the names of files without their folders.
      const reading = await this.reader.read(source, (path) => contents.get(path.split('/').at(-1)!));

      this.current.pause();
      if (this.current.isPlaying) throw new MapError('an online match is being played');
      await this.#showPreview(reading, source.replace(/(?<=.)\.\w+$/, '').slice(0, MAX_ARENA_NAME_LENGTH));
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      const advice = error.message.endsWith('is missing') ? ' Choose or drop it together with the map.' : '';
      this.notices.post(`${source} cannot be opened, because ${error.message}.${advice}`);
    }
  }

  /** An earlier draft stays too. */
  async keep(): Promise<void> {
    await this.#saveThen(() => this.router.goBack());
  }

  /** An earlier draft is replaced. */
  async keepAndPlay(): Promise<void> {
    await this.#saveThen(() => this.router.openMatch({ setup: this.lastSetup.value }), this.preview!.earlierDraft);
  }

  async #showPreview(reading: MapReading, name: string): Promise<void> {
    // Another tab may have saved an arena.
    await this.library.load();
    const { own } = this.library;
    const isPlayable = reading.problems.length === 0;
    const duplicate = isPlayable ? own.duplicateOf(reading.plan) : undefined;
    const earlierDraft = isPlayable ? own.earlierDraftOf(name, reading.plan, this.lastSetup.value.arena) : undefined;
    this.#preview.value = { ...reading, name, duplicate, earlierDraft };
    this.router.goTo('map');
  }

  /** Ignores a second press, and does not move a player who has already left the preview. */
  async #saveThen(leavePreview: () => void, replaced?: OwnArena): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    await this.#save(this.preview!, replaced);
    this.#isSaving = false;
    if (this.router.screen === 'map') leavePreview();
  }

  async #save({ name, plan }: MapPreview, replaced?: OwnArena): Promise<void> {
    const { library, notices } = this;
    // Another tab may have saved or deleted an arena since the preview opened.
    await library.load();
    const arena = library.own.arenaFor(name, plan, replaced);
    const wasSaved = library.own.duplicateOf(plan) && library.isSaved(arena);
    // The new draft is saved first, so a failure cannot lose the old one.
    const isSaved = wasSaved || (await library.save(arena));
    this.lastSetup.choose({ arena: arena.id });

    if (wasSaved) notices.post(`This arena is already there, as “${arena.name}”.`);
    if (!replaced) return;
    if (isSaved || !library.isSaved(replaced)) await library.delete(replaced, `Replaced the earlier “${name}”.`);
    else notices.post(`The earlier “${name}” was not replaced.`);
  }
}
