import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { ImportFiles } from '../../application/files/ImportFiles.ts';
import { Router } from '../../application/navigation/Router.ts';
import { OpenReplay } from '../../application/replay/OpenReplay.ts';
import { ReplayCodec, type ReplayDetails } from '../../application/replay/ReplayCodec.ts';
import { ReplayLibrary } from '../../application/replay/ReplayLibrary.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { planFingerprint } from '../../domain/arena/index.ts';
import { MAX_UNSTARRED_REPLAYS, type SavedReplay } from '../../domain/replay/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { FileButton } from '../components/FileButton.tsx';
import { IconButton } from '../components/IconButton.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { durationOf } from '../text/durationOf.ts';
import { recordedNameOf, RULES_NAMES } from '../text/names.ts';
import { describeEnding } from './describeEnding.ts';

const DATE_PARTS = { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' } as const;

interface Row extends ReplayDetails {
  readonly isOnTop: boolean;
}

@injectable()
export class ReplayListScreen implements Screen {
  readonly name = 'replays';
  /** Cached while the screen is open, so that a row does not move when its star is pressed. */
  readonly #rows = new Map<string, Row>();
  readonly #dates = new Intl.DateTimeFormat('en-GB', DATE_PARTS);

  constructor(
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(OpenReplay) private readonly openReplay: OpenReplay,
    @inject(ReplayCodec) private readonly codec: ReplayCodec,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(ImportFiles) private readonly importFiles: ImportFiles,
    @inject(Router) router: Router,
  ) {
    router.onClose([this.name], () => this.#rows.clear());
    // Another tab may have saved a replay.
    router.onShow(this.name, () => library.load());
  }

  render(): ComponentChild {
    const rank = (saved: SavedReplay): number => (this.#rowOf(saved).isOnTop ? 0 : 1);
    const replays = this.library.all.toSorted((a, b) => rank(a) - rank(b));
    const arenaNames = new Map(this.arenas.all.map(({ plan, name }) => [planFingerprint(plan), name]));
    return (
      <Panel class="form replay-list" heading="Replays">
        <p class="note">
          {replays.length === 0
            ? 'Finish a match and it will be here. You can also drop a replay file on the game.'
            : `Starred replays are always kept. Of the rest, the latest ${MAX_UNSTARRED_REPLAYS} are kept.`}
        </p>
        {replays.length > 0 && <ul>{replays.map((saved, index) => this.#row(saved, index === 0, arenaNames))}</ul>}
        <div class="button-row">
          <FileButton onChoose={(files) => void this.importFiles.run(files)}>Import file</FileButton>
          <BackButton primary={replays.length === 0} />
        </div>
      </Panel>
    );
  }

  #rowOf(saved: SavedReplay): Row {
    if (!this.#rows.has(saved.id))
      this.#rows.set(saved.id, { ...this.codec.detailsOf(saved.contents), isOnTop: saved.isStarred });
    return this.#rows.get(saved.id)!;
  }

  #row(saved: SavedReplay, isFirst: boolean, arenaNames: ReadonlyMap<number, string>): ComponentChild {
    const { players, score, rules, ticks } = saved.contents;
    const { arena, online, isUnfinished } = this.#rowOf(saved);
    const recorded = { players, online };
    const result = `${recordedNameOf('left', recorded)} ${score.left} – ${score.right} ${recordedNameOf('right', recorded)}`;
    const facts = [
      describeEnding(recorded, isUnfinished),
      this.#dates.format(saved.savedAt),
      arena !== undefined && (arenaNames.get(arena) ?? 'Custom arena'),
      rules ? RULES_NAMES[rules] : 'Custom rules',
      durationOf(ticks),
    ];
    return (
      <li key={saved.id}>
        <Button
          class="entry"
          data-focus-id={saved.id}
          data-first-focus={isFirst || undefined}
          onClick={() => this.openReplay.fromLibrary(saved)}
        >
          <span>{result}</span> <small>{facts.filter(Boolean).join(' · ')}</small>
        </Button>
        <IconButton
          icon="star"
          label={`Keep ${result}`}
          aria-pressed={saved.isStarred}
          onClick={() => void this.library.setStar(saved, !saved.isStarred)}
        />
        <IconButton
          icon="cross"
          label={`Delete ${result}`}
          // It is dimmed, and still takes a press, so that the player can be told why.
          aria-disabled={!saved.canBeDeleted}
          data-focus-id={`delete ${saved.id}`}
          onClick={() => void this.library.delete(saved, result)}
        />
      </li>
    );
  }
}
