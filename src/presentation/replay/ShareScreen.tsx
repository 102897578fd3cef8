import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { REPLAY_FRAGMENT } from '../../application/navigation/Route.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ReplayCodec } from '../../application/replay/ReplayCodec.ts';
import { ReplaySession } from '../../application/replay/ReplaySession.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { download } from '../components/download.ts';
import { copy, LinkField } from '../components/LinkField.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';

/** Far below the limit of any browser. A longer replay is shared as a file. */
const MAX_LINK_LENGTH = 64_000;

@injectable()
export class ShareScreen implements Screen {
  readonly name = 'share';
  readonly #status = signal('');

  constructor(
    @inject(ReplaySession) private readonly session: ReplaySession,
    @inject(ReplayCodec) private readonly codec: ReplayCodec,
    @inject(Router) router: Router,
  ) {
    router.onHide(this.name, () => (this.#status.value = ''));
  }

  render(): ComponentChild {
    const { replay } = this.session;
    if (!replay) return undefined;
    const { bytes, text } = this.codec.encode(replay);
    const link = location.origin + location.pathname + REPLAY_FRAGMENT + text;
    const fitsInLink = link.length <= MAX_LINK_LENGTH;

    return (
      <Panel heading="Share this match">
        <p class="note" role="status">
          {this.#status.value ||
            (fitsInLink ? 'The link holds the whole match. Nothing is uploaded.' : this.#whyNoLink(replay))}
        </p>
        {fitsInLink && <LinkField link={link} />}
        <div class="menu">
          {fitsInLink && (
            <Button primary onClick={() => void copy(link).then((outcome) => (this.#status.value = outcome))}>
              Copy link
            </Button>
          )}
          <div class="button-row">
            <Button primary={!fitsInLink} onClick={() => exportFile(bytes, replay)}>
              Export file
            </Button>
            <BackButton />
          </div>
        </div>
      </Panel>
    );
  }

  #whyNoLink(replay: Replay): string {
    const reason = this.codec.isMostlyArena(replay) ? 'This match’s arena is too detailed' : 'This match is too long';
    return `${reason} for a link. Send it as a file.`;
  }
}

function exportFile(file: Uint8Array<ArrayBuffer>, { score, recording }: Replay): void {
  const address = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  download(address, `match-${score.left}-${score.right}-${recording.seed}.pong`);
  // The browser may read the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
