import { Signal } from '../../domain/signal/Signal.ts';
import type { ChosenFile } from '../files/ChosenFile.ts';
import type { Inbox } from '../files/Inbox.ts';
import type { MatchHost } from '../match/MatchHost.ts';
import type { LastSetup } from '../memory/LastSetup.ts';
import type { Notices } from '../screens/Notices.ts';
import type { ScreenFlow } from '../screens/ScreenFlow.ts';
import type { ArenaLibrary } from './ArenaLibrary.ts';
import type { ArenaEntry } from './Arenas.ts';
import { checkMapSize, MapError, MOST_BYTES_IN_ALL, type MapReader, type MapReading } from './MapReader.ts';

const MOST_FILES = 250;
const LONGEST_NAME = 40;

/** Takes a map from the player, from its preview to a match. */
export class MapImport {
  readonly changed = new Signal();
  #preview: (MapReading & { readonly name: string }) | undefined;

  constructor(
    private readonly reader: MapReader,
    private readonly library: ArenaLibrary,
    private readonly lastSetup: LastSetup,
    private readonly host: MatchHost,
    private readonly screens: ScreenFlow,
    private readonly notices: Notices,
    inbox: Inbox,
  ) {
    inbox.mapCame.connect((files) => void this.open(files));
  }

  get preview(): (MapReading & { readonly name: string }) | undefined {
    return this.#preview;
  }

  /** One map, with whatever tilesets and templates it names. A match under way is paused, and is there to go back to. */
  async open(files: readonly ChosenFile[]): Promise<void> {
    this.host.pause();
    let source = files.length === 1 ? files[0]!.name : 'That map';
    try {
      const contents = await contentsOf(files);
      const map = (source = this.#mapAmong(contents));
      // Dropped files have lost their folders.
      const reading = await this.reader.read(map, (path) => contents.get(path.split('/').at(-1)!));
      this.#preview = { ...reading, name: map.replace(/\.\w+$/, '').slice(0, LONGEST_NAME) };
      this.screens.changeTo('map');
      this.changed.emit();
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      const advice = error.message.endsWith('is missing') ? ' Choose or drop it together with the map.' : '';
      this.notices.post(`${source} cannot be opened, because ${error.message}.${advice}`);
    }
  }

  /** It also becomes the arena that Play uses. */
  async keep(): Promise<string> {
    const { name, plan } = this.#preview!;
    const arena = await this.library.keep(name, plan);
    this.lastSetup.choose({ arena });
    this.screens.goBack();
    return arena;
  }

  /** Arenas that were kept from a file of the same name, and are most likely earlier drafts. */
  get namesakes(): readonly ArenaEntry[] {
    return this.library.own.filter(({ name }) => name === this.#preview?.name);
  }

  /** In place of any namesake. */
  async keepAndPlay(): Promise<void> {
    const { namesakes } = this;
    const kept = await this.keep();
    if (this.library.isStored(kept)) for (const { id } of namesakes) if (id !== kept) await this.library.delete(id);
    this.host.open(this.lastSetup.value);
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
  if (wanted.length > MOST_FILES) throw new MapError(`there are over ${MOST_FILES} files`);

  const contents = new Map<string, Uint8Array>();
  let total = 0;
  for (const file of wanted) {
    checkMapSize(file.name, file.size);
    if ((total += file.size) > MOST_BYTES_IN_ALL)
      throw new MapError(`the files are over ${MOST_BYTES_IN_ALL / 1e6} MB in all`);
    if (contents.has(file.name)) throw new MapError(`two of the files are called ${file.name}`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new MapError(`${file.name} cannot be read as a file`);
    });
    contents.set(file.name, new Uint8Array(bytes));
  }
  return contents;
}
