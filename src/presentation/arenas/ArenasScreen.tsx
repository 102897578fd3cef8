import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import starterMap from '../../../arenas/starter.tmx?url';
import { ArenaLibrary } from '../../application/arenas/ArenaLibrary.ts';
import { Arenas, type ArenaEntry } from '../../application/arenas/Arenas.ts';
import { MapImport } from '../../application/arenas/MapImport.ts';
import { LastSetup } from '../../application/memory/LastSetup.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { download } from '../parts/download.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Panel } from '../parts/Panel.tsx';
import { ArenaPreview } from './ArenaPreview.tsx';

@injectable()
export class ArenasScreen implements Screen {
  readonly name = 'arenas';
  readonly changed = new Signal();
  readonly follows = [this, this.arenas];
  #doomed: ArenaEntry | undefined;

  constructor(
    @inject(Arenas) private readonly arenas: Arenas,
    @inject(ArenaLibrary) private readonly library: ArenaLibrary,
    @inject(MapImport) private readonly maps: MapImport,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {
    flow.changed.connect((_, to) => {
      this.#doomed = undefined;
      // Another tab may have kept one since.
      if (to === this.name) void library.load();
    });
  }

  render(): ComponentChild {
    if (this.#doomed) return this.#confirmDeleting(this.#doomed);
    return (
      <Panel class="form wide" heading="Arena" footer={this.hints.forMenu()}>
        <ul class="cards">{[undefined, ...this.arenas.all].map((entry) => this.#card(entry))}</ul>
        <p class="aside">
          To draw your own, open the starter map in the Tiled editor, and drop what you save on the game.
        </p>
        <div class="pairs">
          <FileButton onChoose={(files) => void this.maps.open(files)}>Open a map</FileButton>
          <Button onClick={() => download(starterMap, 'starter.tmx')}>Starter map</Button>
          <Button onClick={() => this.flow.goBack()}>Back</Button>
        </div>
      </Panel>
    );
  }

  #card(entry: ArenaEntry | undefined): ComponentChild {
    const isChosen = entry === this.arenas.find(this.lastSetup.value.arena);
    const choose = (): void => {
      this.lastSetup.choose({ arena: entry?.id });
      this.flow.goBack();
    };
    return (
      <li key={entry?.id}>
        <button
          type="button"
          class="card"
          aria-pressed={isChosen}
          data-first-focus={isChosen || undefined}
          onClick={choose}
        >
          <ArenaPreview plan={entry?.plan} />
          <span>{entry?.name ?? 'Plain court'}</span>
        </button>
        {entry?.isOwn && (
          <button type="button" class="remove" aria-label={`Delete ${entry.name}`} onClick={() => this.#doom(entry)}>
            <Icon name="cross" />
          </button>
        )}
      </li>
    );
  }

  #confirmDeleting({ id, name, plan }: ArenaEntry): ComponentChild {
    const remove = async (): Promise<void> => {
      if (this.lastSetup.value.arena === id) this.lastSetup.choose({ arena: undefined });
      await this.library.delete(id);
      this.#doom(undefined);
    };
    return (
      <Panel key="deleting" class="map" heading={`Delete ${name}?`}>
        <ArenaPreview plan={plan} />
        <div class="pairs">
          <Button onClick={() => void remove()}>Delete</Button>
          <Button primary onClick={() => this.#doom(undefined)}>
            Cancel
          </Button>
        </div>
      </Panel>
    );
  }

  #doom(entry: ArenaEntry | undefined): void {
    this.#doomed = entry;
    this.changed.emit();
  }
}
