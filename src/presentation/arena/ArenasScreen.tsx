import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import starterMap from '../../../arenas/starter.tmx?url';
import { ArenaLibrary } from '../../application/arena/ArenaLibrary.ts';
import { ImportFiles } from '../../application/files/ImportFiles.ts';
import { Router } from '../../application/navigation/Router.ts';
import { LastSetup } from '../../application/settings/LastSetup.ts';
import { ArenaCatalog, type ArenaEntry } from '../../application/setup/ArenaCatalog.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { download } from '../components/download.ts';
import { FileButton } from '../components/FileButton.tsx';
import { Icon } from '../components/Icon.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { ArenaPreview } from './ArenaPreview.tsx';
import { RenameArenaDialog } from './RenameArenaDialog.tsx';

interface Dialog {
  readonly kind: 'rename' | 'delete';
  readonly arena: ArenaEntry;
}

@injectable()
export class ArenasScreen implements Screen {
  readonly name = 'arenas';
  readonly #dialog = signal<Dialog | undefined>(undefined);

  constructor(
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(ArenaLibrary) private readonly library: ArenaLibrary,
    @inject(ImportFiles) private readonly importFiles: ImportFiles,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(Router) private readonly router: Router,
  ) {
    router.onHide(this.name, () => this.#showDialog(undefined));
    // Another tab may have saved an arena.
    router.onShow(this.name, () => library.load());
  }

  render(): ComponentChild {
    if (this.#dialog.value?.kind === 'rename') return this.#renameDialog(this.#dialog.value.arena);
    if (this.#dialog.value?.kind === 'delete') return this.#deleteDialog(this.#dialog.value.arena);
    return (
      <Panel class="form wide" heading="Arena">
        <ul class="cards">{[undefined, ...this.arenas.all].map((entry) => this.#card(entry))}</ul>
        <p class="note">
          To draw your own, open the starter map in the Tiled editor, and drop what you save on the game.
        </p>
        <div class="button-row">
          <FileButton onChoose={(files) => void this.importFiles.run(files, { expectsMap: true })}>
            Open a map
          </FileButton>
          <Button onClick={() => download(starterMap, 'starter.tmx')}>Starter map</Button>
          <BackButton />
        </div>
      </Panel>
    );
  }

  #card(entry: ArenaEntry | undefined): ComponentChild {
    const isChosen = entry === this.arenas.find(this.lastSetup.value.arena);
    const choose = (): void => {
      this.lastSetup.choose({ arena: entry?.id });
      this.router.goBack();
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
        {entry?.isOwn && [this.#cardButton('rename', entry), this.#cardButton('delete', entry)]}
      </li>
    );
  }

  #cardButton(kind: Dialog['kind'], arena: ArenaEntry): ComponentChild {
    const [verb, icon] = kind === 'rename' ? (['Rename', 'pencil'] as const) : (['Delete', 'cross'] as const);
    return (
      <button
        type="button"
        class={`card-action ${kind}`}
        aria-label={`${verb} ${arena.name}`}
        title={verb}
        onClick={() => this.#showDialog({ kind, arena })}
      >
        <Icon name={icon} />
      </button>
    );
  }

  #renameDialog(arena: ArenaEntry): ComponentChild {
    return (
      <RenameArenaDialog
        arena={arena}
        onRename={(name) => this.#closeAfter(this.library.rename(arena, name))}
        onCancel={() => this.#showDialog(undefined)}
      />
    );
  }

  #deleteDialog(arena: ArenaEntry): ComponentChild {
    return (
      <Panel isDialog key="deleting" class="map" heading={`Delete ${arena.name}?`}>
        <ArenaPreview plan={arena.plan} />
        <div class="button-row">
          <Button onClick={() => this.#closeAfter(this.library.delete(arena))}>Delete</Button>
          <Button primary onClick={() => this.#showDialog(undefined)}>
            Cancel
          </Button>
        </div>
      </Panel>
    );
  }

  #closeAfter(change: Promise<unknown>): void {
    void change.then(() => this.#showDialog(undefined));
  }

  #showDialog(dialog: Dialog | undefined): void {
    this.#dialog.value = dialog;
  }
}
