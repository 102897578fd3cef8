import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MOST_RECENT, ReplayLibrary, type LibraryEntry } from '../../application/replay/ReplayLibrary.ts';
import { Replays } from '../../application/replay/Replays.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Hints } from '../page/Hints.tsx';
import { durationOf, recordedNameOf, RULES_NAMES } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { IconButton } from '../parts/IconButton.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class LibraryScreen implements Screen {
  readonly name = 'replays';
  readonly follows = [this.library];
  readonly #dates = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });

  constructor(
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(Replays) private readonly replays: Replays,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {
    // Another tab may have played since.
    flow.changed.connect((_, to) => {
      if (to === this.name) void library.load();
    });
    void library.load();
  }

  render(): ComponentChild {
    const { entries } = this.library;
    return (
      <Panel class="form library" heading="Replays" footer={this.hints.forMenu()}>
        <p class="aside">
          {entries.length === 0
            ? 'Finish a match and it will be here. You can also drop a replay file on the game.'
            : `Starred replays stay for good. Of the rest, the latest ${MOST_RECENT} do.`}
        </p>
        {entries.length > 0 && <ul>{entries.map((entry, index) => this.#row(entry, index === 0))}</ul>}
        <div class="pairs">
          <FileButton onChoose={(files) => void this.replays.import(files)}>Import file</FileButton>
          <Button primary={entries.length === 0 || undefined} onClick={() => this.flow.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }

  #row(entry: LibraryEntry, isFirst: boolean): ComponentChild {
    const { players, score, isKept } = entry;
    const result = `${recordedNameOf('left', players)} ${score.left} – ${score.right} ${recordedNameOf('right', players)}`;
    return (
      <li key={entry.id}>
        <button
          type="button"
          class="button entry"
          data-first-focus={isFirst || undefined}
          onClick={() => this.replays.openEntry(entry)}
        >
          <span>{result}</span>{' '}
          <small>
            {this.#dates.format(entry.savedAt)} · {RULES_NAMES[entry.rules]} · {durationOf(entry.ticks)}
          </small>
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
          onClick={() => void this.library.delete(entry)}
        />
      </li>
    );
  }
}
