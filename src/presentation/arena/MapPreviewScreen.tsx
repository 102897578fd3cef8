import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { ImportMap } from '../../application/arena/ImportMap.ts';
import { Router } from '../../application/navigation/Router.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { newMatchWarning } from '../text/newMatchWarning.ts';
import { ArenaPreview } from './ArenaPreview.tsx';
import { describeArena } from './describeArena.ts';

/** Shows a map that the player has opened, with its problems, before it is saved. */
@injectable()
export class MapPreviewScreen implements Screen {
  readonly name = 'map';

  constructor(
    @inject(ImportMap) private readonly importMap: ImportMap,
    @inject(Router) private readonly router: Router,
  ) {}

  render(): ComponentChild {
    const { preview } = this.importMap;
    if (!preview) return undefined;
    const { name, plan, problems, skipped, duplicate, earlierDraft } = preview;
    const isPlayable = problems.length === 0;
    const warning = newMatchWarning(this.router);

    return (
      <Panel class="form map" heading={name}>
        <ArenaPreview plan={plan} label={describeArena(plan)} />
        <Findings class="problems" role="alert" heading="This map cannot be played yet:" items={problems} />
        <Findings class="problems skipped" heading="Left out:" items={skipped} />
        {duplicate && <p class="note">This arena is already there, as “{duplicate.name}”.</p>}
        {earlierDraft && (
          <p class="chosen-arena replaced">
            <ArenaPreview plan={earlierDraft.plan} />
            <span>Replace deletes this earlier “{earlierDraft.name}”, and no other.</span>
          </p>
        )}
        {isPlayable && warning && <p class="note">Playing it now {warning}.</p>}
        <div class="button-row">
          {isPlayable && (
            <>
              <Button primary={!warning} onClick={() => void this.importMap.keepAndPlay()}>
                {earlierDraft ? 'Replace and play' : 'Keep and play'}
              </Button>
              <Button primary={Boolean(warning)} onClick={() => void this.importMap.keep()}>
                {earlierDraft ? 'Keep both' : 'Keep'}
              </Button>
            </>
          )}
          <BackButton primary={!isPlayable} />
        </div>
      </Panel>
    );
  }
}

function Findings(props: { heading: string; items: readonly string[]; class: string; role?: 'alert' }): ComponentChild {
  if (props.items.length === 0) return undefined;
  return (
    <div class={props.class} role={props.role}>
      <p>{props.heading}</p>
      <ul>
        {props.items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
