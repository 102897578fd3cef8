import { signal } from '@preact/signals-core';
import { deflateSync, strToU8 } from 'fflate';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { REPLAY_FRAGMENT } from '../../application/navigation/Route.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ReplayLibrary } from '../../application/replay/ReplayLibrary.ts';
import { ReplaySession } from '../../application/replay/ReplaySession.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { replayToBase64 } from '../../infrastructure/codecs/replayBase64.ts';
import { Button } from '../components/Button.tsx';
import { download } from '../components/download.ts';
import { copy, LinkField } from '../components/LinkField.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';

/** Well within what browsers open. A longer match is better sent as a file. */
const MAX_LINK_LENGTH = 64_000;

@injectable()
export class ShareScreen implements Screen {
  readonly name = 'share';
  readonly #status = signal('');

  constructor(
    @inject(ReplaySession) private readonly viewer: ReplaySession,
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {
    router.onHide(this.name, () => (this.#status.value = ''));
  }

  render(): ComponentChild {
    const { replay } = this.viewer;
    if (!replay) return undefined;
    const file = this.library.fileOf(replay);
    const link = location.origin + location.pathname + REPLAY_FRAGMENT + replayToBase64(file);
    const fitsInLink = link.length <= MAX_LINK_LENGTH;

    return (
      <Panel heading="Share this match" footer={this.hints.forMenu()}>
        <p class="aside" role="status">
          {this.#status.value ||
            (fitsInLink ? 'The link holds the whole match. Nothing is uploaded.' : whyNoLink(replay, file))}
        </p>
        {fitsInLink && <LinkField link={link} />}
        <div class="menu">
          {fitsInLink && (
            <Button primary onClick={() => void this.#copy(link)}>
              Copy link
            </Button>
          )}
          <div class="pairs">
            <Button primary={!fitsInLink || undefined} onClick={() => exportFile(file, replay)}>
              Export file
            </Button>
            <Button onClick={() => this.router.goBack()}>Back</Button>
          </div>
        </div>
      </Panel>
    );
  }

  async #copy(link: string): Promise<void> {
    this.#status.value = await copy(link);
  }
}

/** A file is its arena and its play. The larger part is named. */
function whyNoLink({ recording }: Replay, file: Uint8Array): string {
  const arenaBytes = deflateSync(strToU8(JSON.stringify(recording.arena?.plan ?? null))).length;
  return arenaBytes > file.length / 2
    ? 'This match’s arena is too detailed for a link. Send it as a file.'
    : 'This match is too long for a link. Send it as a file.';
}

function exportFile(file: Uint8Array<ArrayBuffer>, { score, recording }: Replay): void {
  const address = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  download(address, `match-${score.left}-${score.right}-${recording.seed}.pong`);
  // The browser may read the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
