import { signal } from '@preact/signals-core';
import { MAX_ARENA_NAME_LENGTH } from '../../domain/arena/index.ts';
import type { ChosenFile } from '../files/ChosenFile.ts';
import type { ImportFiles } from '../files/ImportFiles.ts';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { ArenaEntry } from '../setup/ArenaCatalog.ts';
import type { ArenaLibrary } from './ArenaLibrary.ts';
import type { DeleteArena } from './DeleteArena.ts';
import { checkMapSize, MapError, MAX_TOTAL_BYTES, type MapReader, type MapReading } from './MapReader.ts';

const MAX_FILES = 250;

export interface MapPreview extends MapReading {
  readonly name: string;
  /** The player's arena with the same drawing. */
  readonly duplicate?: ArenaEntry;
  /** The player's arena with the same name, which is most likely an earlier draft. */
  readonly namesake?: ArenaEntry;
}

/** Takes a map from the player, from its preview to a match. */
export class ImportMap {
  readonly #preview = signal<MapPreview | undefined>(undefined);
  #isStoring = false;

  constructor(
    private readonly reader: MapReader,
    private readonly library: ArenaLibrary,
    private readonly deleteArena: DeleteArena,
    private readonly lastSetup: LastSetup,
    private readonly current: CurrentSession,
    private readonly router: Router,
    private readonly notices: Notices,
    inbox: ImportFiles,
  ) {
    inbox.mapCame.connect((files) => void this.open(files));
  }

  get preview(): MapPreview | undefined {
    return this.#preview.value;
  }

  /** One map, with whatever tilesets and templates it names. */
  async open(files: readonly ChosenFile[]): Promise<void> {
    let source = files.length === 1 ? files[0]!.name : 'That map';
    try {
      const contents = await contentsOf(files);
      const map = (source = this.#mapAmong(contents));
      // Dropped files have lost their folders.
      const reading = await this.reader.read(map, (path) => contents.get(path.split('/').at(-1)!));
      this.current.pause();
      if (this.current.isPlaying) throw new MapError('an online match is being played');
      this.#preview.value = await this.#previewOf(
        reading,
        map.replace(/(?<=.)\.\w+$/, '').slice(0, MAX_ARENA_NAME_LENGTH),
      );
      this.router.goTo('map');
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      const advice = error.message.endsWith('is missing') ? ' Choose or drop it together with the map.' : '';
      this.notices.post(`${source} cannot be opened, because ${error.message}.${advice}`);
    }
  }

  /** Beside any namesake. */
  async keep(): Promise<void> {
    if (await this.#store(false)) this.router.goBack();
  }

  /** In place of any namesake. */
  async keepAndPlay(): Promise<void> {
    if (await this.#store(true)) this.router.openMatch({ setup: this.lastSetup.value });
  }

  async #previewOf(reading: MapReading, name: string): Promise<MapPreview> {
    const { library, lastSetup } = this;
    // Another tab may have kept one since.
    await library.load();
    if (reading.problems.length > 0) return { ...reading, name };
    const duplicate = library.find(reading.plan);
    // Arenas that release 0.1.0 stored may share a name.
    const namesakes = duplicate ? [] : library.own.filter((arena) => arena.name === name);
    const namesake = namesakes.find(({ id }) => id === lastSetup.value.arena) ?? namesakes[0];
    return { ...reading, name, duplicate, namesake };
  }

  /** It becomes the arena that Play uses. False if it is already being stored, or the player has left the preview. */
  async #store(replacesNamesake: boolean): Promise<boolean> {
    if (this.#isStoring) return false;
    this.#isStoring = true;
    const { library } = this;
    const { name, plan, duplicate, namesake } = this.#preview.value!;
    const replaced = replacesNamesake ? namesake : undefined;

    const isNew = !duplicate || !library.isStored(duplicate.id);
    // The new draft is stored first, so that a failure cannot cost the old one.
    const isStored = isNew && (await library.keep(duplicate?.name ?? (replaced ? name : library.freeName(name)), plan));
    this.lastSetup.choose({ arena: library.find(plan)?.id });

    if (!isNew) this.notices.post(`This arena is already there, as “${duplicate.name}”.`);
    else if (replaced && (isStored || !library.isStored(replaced.id)))
      await this.deleteArena.run(replaced, `Replaced the earlier “${name}”.`);
    else if (replaced) this.notices.post(`The earlier “${name}” was not replaced.`);
    this.#isStoring = false;
    return this.router.screen === 'map';
  }

  #mapAmong(contents: ReadonlyMap<string, Uint8Array>): string {
    const maps = [...contents].flatMap(([name, bytes]) =>
      contents.size === 1 || this.reader.isMap(bytes) ? name : [],
    );
    if (maps.length === 1) return maps[0]!;
    throw new MapError(
      maps.length === 0 ? 'none of the files is a map' : `there are ${maps.length} maps, and they open one at a time`,
    );
  }
}

async function contentsOf(files: readonly ChosenFile[]): Promise<Map<string, Uint8Array>> {
  // A tileset's pictures are no use to an arena, and may be large.
  const wanted = files.filter(({ name }) => files.length === 1 || !/\.(png|jpe?g|gif|webp|bmp)$/i.test(name));
  if (wanted.length > MAX_FILES) throw new MapError(`there are over ${MAX_FILES} files`);

  const contents = new Map<string, Uint8Array>();
  let total = 0;
  for (const file of wanted) {
    checkMapSize(file.name, file.size);
    if ((total += file.size) > MAX_TOTAL_BYTES)
      throw new MapError(`the files are over ${MAX_TOTAL_BYTES / 1e6} MB in all`);
    if (contents.has(file.name)) throw new MapError(`two of the files are called ${file.name}`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new MapError(`${file.name} cannot be read as a file`);
    });
    contents.set(file.name, new Uint8Array(bytes));
  }
  return contents;
}
