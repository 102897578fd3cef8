import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild, JSX } from 'preact';
import starterMap from '../../../arenas/starter.tmx?url';
import { ArenaLibrary } from '../../application/arena/ArenaLibrary.ts';
import { ImportFiles } from '../../application/files/ImportFiles.ts';
import { Router } from '../../application/navigation/Router.ts';
import { LastSetup } from '../../application/settings/LastSetup.ts';
import { ArenaCatalog, type ArenaEntry } from '../../application/setup/ArenaCatalog.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { download } from '../components/download.ts';
import { FileButton } from '../components/FileButton.tsx';
import { Icon, type IconName } from '../components/Icon.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { ArenaPreview } from './ArenaPreview.tsx';
import { RenameArenaDialog } from './RenameArenaDialog.tsx';

@injectable()
export class ArenasScreen implements Screen {
  readonly name = 'arenas';
  /** Shown in place of the list while it is open. */
  readonly #dialog = signal<JSX.Element | undefined>(undefined);
  readonly #closeDialog = (): void => void (this.#dialog.value = undefined);

  constructor(
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(ArenaLibrary) private readonly library: ArenaLibrary,
    @inject(ImportFiles) private readonly importFiles: ImportFiles,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(Router) private readonly router: Router,
  ) {
    router.onHide(this.name, this.#closeDialog);
    // Another tab may have saved an arena.
    router.onShow(this.name, () => library.load());
  }

  render(): ComponentChild {
    if (this.#dialog.value) return this.#dialog.value;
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
        {entry?.isOwn && this.#cardButton('Rename', 'pencil', entry, this.#renameDialog(entry))}
        {entry?.isOwn && this.#cardButton('Delete', 'cross', entry, this.#deleteDialog(entry))}
      </li>
    );
  }

  #cardButton(verb: string, icon: IconName, arena: ArenaEntry, dialog: JSX.Element): ComponentChild {
    return (
      <button
        type="button"
        class={`card-action ${verb.toLowerCase()}`}
        aria-label={`${verb} ${arena.name}`}
        title={verb}
        onClick={() => (this.#dialog.value = dialog)}
      >
        <Icon name={icon} />
      </button>
    );
  }

  #renameDialog(arena: ArenaEntry): JSX.Element {
    const rename = (name: string): void => void this.library.rename(arena, name).then(this.#closeDialog);
    return <RenameArenaDialog arena={arena} onRename={rename} onCancel={this.#closeDialog} />;
  }

  #deleteDialog(arena: ArenaEntry): JSX.Element {
    return (
      <Panel isDialog key="deleting" class="map" heading={`Delete ${arena.name}?`}>
        <ArenaPreview plan={arena.plan} />
        <div class="button-row">
          <Button onClick={() => void this.library.delete(arena).then(this.#closeDialog)}>Delete</Button>
          <Button primary onClick={this.#closeDialog}>
            Cancel
          </Button>
        </div>
      </Panel>
    );
  }
}
