import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { ImportFiles } from '../../application/files/ImportFiles.ts';
import { Router } from '../../application/navigation/Router.ts';
import { detailsOf, type ReplayDetails } from '../../application/replay/detailsOf.ts';
import { ReplayLibrary, type LibraryEntry } from '../../application/replay/ReplayLibrary.ts';
import { Replays } from '../../application/replay/Replays.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { planFingerprint } from '../../domain/arena/index.ts';
import { MAX_RECENT_REPLAYS } from '../../domain/replay/index.ts';
import { Button } from '../components/Button.tsx';
import { FileButton } from '../components/FileButton.tsx';
import { IconButton } from '../components/IconButton.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { durationOf, recordedNameOf, RULES_NAMES } from '../text/names.ts';
import { endingOf } from './endingOf.ts';

interface Row extends ReplayDetails {
  readonly isOnTop: boolean;
}

@injectable()
export class ReplayListScreen implements Screen {
  readonly name = 'replays';
  /** Worked out once a visit, so that a row does not move away when its star is pressed. */
  readonly #rows = new Map<string, Row>();
  readonly #dates = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });

  constructor(
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(Replays) private readonly replays: Replays,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(ImportFiles) private readonly inbox: ImportFiles,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {
    router.onClose([this.name], () => this.#rows.clear());
    // Another tab may have played since.
    router.onShow(this.name, () => library.load());
    router.onShow('replay', () => library.load());
  }

  render(): ComponentChild {
    const rank = (entry: LibraryEntry): number => (this.#rowOf(entry).isOnTop ? 0 : 1);
    const entries = this.library.entries.toSorted((a, b) => rank(a) - rank(b));
    const arenaNames = new Map(this.arenas.all.map(({ plan, name }) => [planFingerprint(plan), name]));
    return (
      <Panel class="form library" heading="Replays" footer={this.hints.forMenu()}>
        <p class="aside">
          {entries.length === 0
            ? 'Finish a match and it will be here. You can also drop a replay file on the game.'
            : `Starred replays stay for good. Of the rest, the latest ${MAX_RECENT_REPLAYS} do.`}
        </p>
        {entries.length > 0 && <ul>{entries.map((entry, index) => this.#row(entry, index === 0, arenaNames))}</ul>}
        <div class="pairs">
          <FileButton onChoose={(files) => void this.inbox.receive(files)}>Import file</FileButton>
          <Button primary={entries.length === 0 || undefined} onClick={() => this.router.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }

  #rowOf(entry: LibraryEntry): Row {
    if (!this.#rows.has(entry.id)) this.#rows.set(entry.id, { ...detailsOf(entry), isOnTop: entry.isKept });
    return this.#rows.get(entry.id)!;
  }

  #row(entry: LibraryEntry, isFirst: boolean, arenaNames: ReadonlyMap<number, string>): ComponentChild {
    const { players, score, isKept } = entry;
    const { arena, online, isUnfinished } = this.#rowOf(entry);
    const recorded = { players, online };
    const result = `${recordedNameOf('left', recorded)} ${score.left} – ${score.right} ${recordedNameOf('right', recorded)}`;
    const facts = [
      endingOf(recorded, isUnfinished),
      this.#dates.format(entry.savedAt),
      arena !== undefined && (arenaNames.get(arena) ?? 'Custom arena'),
      RULES_NAMES[entry.rules],
      durationOf(entry.ticks),
    ];
    return (
      <li key={entry.id}>
        <button
          type="button"
          class="button entry"
          data-focus-id={entry.id}
          data-first-focus={isFirst || undefined}
          onClick={() => this.replays.openEntry(entry)}
        >
          <span>{result}</span> <small>{facts.filter(Boolean).join(' · ')}</small>
        </button>
        <IconButton
          icon="star"
          label={`Keep ${result}`}
          isOn={isKept}
          onClick={() => void this.library.keep(entry, !isKept)}
        />
        <IconButton
          icon="cross"
          label={`Delete ${result}`}
          isUnavailable={isKept}
          focusId={`delete ${entry.id}`}
          onClick={() => void this.replays.delete(entry, result)}
        />
      </li>
    );
  }
}
